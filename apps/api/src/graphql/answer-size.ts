import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
  type GraphQLSchema,
} from 'graphql';
import type { GraphqlContext } from './context';
import { badInput } from './errors';
import { MOST_LISTED } from './limits';

// Made once, since thousands of fields may meet the limit together.
const TOO_LARGE = badInput(`The answer would list more than ${MOST_LISTED} things. Ask for less at a time.`);

/**
 * Stops an operation once its lists have held too many objects. A short query can go round and round, as from a season
 * to its fixtures and back, and how far that multiplies depends on the data, so it is counted as it runs.
 */
export function limitAnswerSize(schema: GraphQLSchema): GraphQLSchema {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => Object.values(type.getFields()))
    .filter(({ type }) => isListType(getNullableType(type)) && isCompositeType(getNamedType(type)));
  for (const field of fields) {
    const resolve = field.resolve ?? defaultFieldResolver;
    field.resolve = (parent, args, context: GraphqlContext, info) => {
      count(null, context);
      const list: unknown = resolve(parent, args, context, info);
      return list instanceof Promise ? list.then((items) => count(items, context)) : count(list, context);
    };
  }
  return schema;
}

function count(list: unknown, context: GraphqlContext): unknown {
  if (Array.isArray(list)) context.listed += list.length;
  if (context.listed <= MOST_LISTED) return list;
  throw TOO_LARGE;
}
