import type { TypedDocumentString } from './generated/graphql';

/** An operation from `generated/graphql`. */
export type Document<Result, Variables> = TypedDocumentString<Result, Variables>;

/** The variables may be left out when the operation has none. */
export type VariablesArgument<Variables> =
  Variables extends Record<string, never> ? [variables?: Variables] : [variables: Variables];
