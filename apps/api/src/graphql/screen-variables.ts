import { getVariableValues, type GraphQLSchema, type OperationDefinitionNode } from 'graphql';
import type { CompiledQuery } from 'graphql-jit';

/** More than any move has. */
const FEW_VALUES = 200;
const MOST_ERRORS = 50;

/** graphql-jit reports every wrong value, which for a long list takes seconds. graphql-js stops early, so it looks first. */
export function screenVariables(
  compiled: CompiledQuery,
  schema: GraphQLSchema,
  { variableDefinitions = [] }: OperationDefinitionNode,
): CompiledQuery {
  const query: CompiledQuery['query'] = (root, context, variables) => {
    if (variables && roomAfter(variables, FEW_VALUES) < 0) {
      const { errors } = getVariableValues(schema, variableDefinitions, variables, {
        maxErrors: MOST_ERRORS,
      });
      if (errors) return { errors };
    }
    return compiled.query(root, context, variables);
  };
  return { ...compiled, query };
}

/** Counts down for each value within, and stops below zero. */
function roomAfter(value: unknown, room: number): number {
  let left = room - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const part of Object.values(value)) {
    if (left < 0) break;
    left = roomAfter(part, left);
  }
  return left;
}
