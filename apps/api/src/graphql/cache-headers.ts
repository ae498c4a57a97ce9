import type { ApolloServerPlugin } from '@apollo/server';

/** An answer depends on who asks and when, so none may be kept. */
export const cacheHeaders: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async willSendResponse({ response }) {
      response.http.headers.set('cache-control', 'no-store');
    },
  }),
};
