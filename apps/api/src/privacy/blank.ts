import {
  getNamedType,
  getNullableType,
  isListType,
  isNonNullType,
  isUnionType,
  type GraphQLOutputType,
} from 'graphql';
import { refusalAnswer } from '../graphql/answer';
import { badInput } from '../graphql/errors';

export const MEMBERS_ONLY = {
  code: 'members-only',
  message: 'There is no such thing here, or it is for members only.',
};

const EMPTY_PAGE = { edges: [], nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };

export function canBe(type: GraphQLOutputType, member: string): boolean {
  const named = getNamedType(type);
  return (
    named.name === member || (isUnionType(named) && named.getTypes().some(({ name }) => name === member))
  );
}

/** What an outsider gets from a field of this type: as near to nothing as the type allows. */
export function blank(type: GraphQLOutputType): unknown {
  if (!isNonNullType(type)) return null;
  if (isListType(getNullableType(type))) return [];
  if (canBe(type, 'Refusal')) return refusalAnswer(MEMBERS_ONLY);
  const { name } = getNamedType(type);
  if (name.endsWith('Connection')) return EMPTY_PAGE;
  if (name === 'Boolean') return false;
  throw badInput(MEMBERS_ONLY.message);
}
