import { GraphQLScalarType } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSON } from 'graphql-scalars';
import { gameEnums } from '../games/game.resolver';
import { wordplayEnums } from '../games/wordplay/wordplay.resolver';
import { wxyzaerdsEnums } from '../games/wxyzaerds/wxyzaerds.resolver';
import { leagueEnums } from '../leagues/resolvers/enums';

function scalar(name: string, description: string, like: GraphQLScalarType): GraphQLScalarType {
  const { serialize, parseValue, parseLiteral } = like;
  return new GraphQLScalarType({ name, description, serialize, parseValue, parseLiteral });
}

/** The scalars, and the enums whose values our code spells differently. */
export const VALUE_TYPES = {
  // A resolver may give a Date, or milliseconds since 1970.
  DateTime: scalar('DateTime', 'A moment, in ISO 8601 and UTC.', GraphQLDateTimeISO),
  JSON: scalar('JSON', 'Any JSON value.', GraphQLJSON),
  ...gameEnums,
  ...leagueEnums,
  ...wxyzaerdsEnums,
  ...wordplayEnums,
};
