import type { ApolloServerPlugin } from '@apollo/server';
import { Overloaded, Stopped } from '@spellkeeper/ledger';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { REQUEST_ID } from '../operations/traffic';
import { log } from '../server/log';

const LONGEST_MESSAGE = 600;

const requestIds = new WeakMap<object, string | undefined>();

/** Apollo tells `formatError` nothing of the request. */
export const noteRequestIds: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async didEncounterErrors({ errors, request }) {
      for (const error of errors) requestIds.set(error, request.http?.headers.get(REQUEST_ID));
    },
  }),
};

/** Lets through what is said to the client on purpose. Anything else is logged, and the client learns only the id to quote. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  requestId = requestIds.get(Object(error)),
): GraphQLFormattedError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  const { path } = formatted;
  if (cause instanceof Overloaded)
    return { message: cause.message, path, extensions: { code: 'OVERLOADED' } };
  // An error with no path arose before anything ran, from the request itself.
  const ran = path !== undefined || !(error instanceof GraphQLError);
  if (cause instanceof GraphQLError || (!ran && formatted.locations)) return callersMistake(formatted);
  log.error({ err: cause, requestId }, 'A request failed.');
  const message =
    cause instanceof Stopped
      ? 'This cannot be shown until the server’s host mends one of its read models. Nothing is lost.'
      : 'Something went wrong on the server. Try again; a command can safely be sent again with the same id.';
  return { message, path, extensions: { code: 'INTERNAL_SERVER_ERROR', requestId } };
}

function callersMistake(formatted: GraphQLFormattedError): GraphQLFormattedError {
  const { message, extensions } = formatted;
  const half = LONGEST_MESSAGE / 2;
  return {
    ...formatted,
    // graphql-js quotes a wrong value whole, and names the cause after it.
    ...(message.length > LONGEST_MESSAGE && { message: `${message.slice(0, half)}…${message.slice(-half)}` }),
    // Apollo gives this code to any error that has none.
    ...(extensions?.code === 'INTERNAL_SERVER_ERROR' && { extensions: { code: 'BAD_USER_INPUT' } }),
  };
}
