import { GraphQLError } from 'graphql';

/** One person or address has had their share for now. Nothing was done, so the same request can be sent again. */
export class TooMany extends GraphQLError {
  constructor(
    complaint: string,
    readonly retryAfter: number,
  ) {
    const wait = retryAfter === 1 ? 'a second' : `${retryAfter} seconds`;
    super(`${complaint} Try again in ${wait}.`, { extensions: { code: 'TOO_MANY_REQUESTS', retryAfter } });
  }
}
