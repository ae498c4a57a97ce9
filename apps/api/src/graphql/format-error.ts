import { Stopped } from '@spellkeeper/ledger';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { report } from '../server/log';

/** Lets through what is said to the client on purpose. Anything else is logged, and the client learns nothing of it. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  // An error with no path arose before anything ran, from the request itself.
  const ran = formatted.path !== undefined || !(error instanceof GraphQLError);
  if (cause instanceof GraphQLError || (!ran && formatted.locations)) return formatted;
  report(cause);
  const message =
    cause instanceof Stopped
      ? 'This cannot be shown until the server’s host mends one of its read models. Nothing is lost.'
      : 'Something went wrong on the server. Try again; a command can safely be sent again with the same id.';
  return { message, path: formatted.path, extensions: { code: 'INTERNAL_SERVER_ERROR' } };
}
