import { ApolloArmor } from '@escape.tech/graphql-armor';

// The same over HTTP and WebSockets, and well above what the site asks for. docs/api.md lists them.
export const MOST_REQUEST_BYTES = 256 * 1024;
export const MOST_TOKENS = 2_000;
export const MOST_LISTED = 20_000;
export const MOST_OPERATIONS_A_SOCKET = 1_000;

export const { validationRules } = new ApolloArmor({
  maxDepth: { n: 15 },
  maxAliases: { n: 50 },
  maxDirectives: { n: 100 },
  costLimit: { maxCost: 50_000, depthCostFactor: 1, flattenFragments: true },
}).protect();
