import { GraphQLError } from 'graphql';

/** A fault in a query's arguments. Unlike any other error thrown by a resolver, its message reaches the client. */
export function badInput(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'BAD_USER_INPUT' } });
}
