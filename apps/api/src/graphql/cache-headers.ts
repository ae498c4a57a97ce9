import type { ApolloServerPlugin } from '@apollo/server';
import { Kind } from 'graphql';

/** A word list is named by its hash, so a browser need fetch it only once. Nothing else may be kept. */
export const cacheHeaders: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async willSendResponse({ operation, response: { body, http } }) {
      const onlyLists = operation?.selectionSet.selections.every(
        (selection) => selection.kind === Kind.FIELD && selection.name.value === 'wordList',
      );
      const data = body.kind === 'single' && body.singleResult.data;
      const lasting = onlyLists && data && Object.values(data).every(Boolean);
      http.headers.set('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-store');
    },
  }),
};
