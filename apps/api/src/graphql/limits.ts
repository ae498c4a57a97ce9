import { ApolloArmor } from '@escape.tech/graphql-armor';

// The same over HTTP and WebSockets, and well above what the site asks for. docs/limits.md lists them.
export const MOST_REQUEST_BYTES = 256 * 1024;
export const MOST_TOKENS = 2_000;
export const MOST_LISTED = 20_000;
export const MOST_OPERATIONS_A_SOCKET = 1_000;
export const LONGEST_ID = 300;
export const LONGEST_STRING = 10_000;
export const LONGEST_LIST = 5_000;
export const DEEPEST_JSON = 20;

/** graphql-ws would allow three seconds, which a phone on a hall's Wi-Fi can miss. */
export const GREETING_WITHIN_MS = 10_000;
/** ws would wait 30 seconds for a sleeping phone to agree to close, and a server that is stopping with it. */
export const SOCKET_LIMITS = { maxPayload: MOST_REQUEST_BYTES, closeTimeout: 2_000 };

export const { validationRules } = new ApolloArmor({
  maxDepth: { n: 15 },
  maxAliases: { n: 50 },
  maxDirectives: { n: 100 },
  costLimit: { maxCost: 50_000, depthCostFactor: 1, flattenFragments: true },
}).protect();
