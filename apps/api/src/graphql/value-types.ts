import { GraphQLScalarType } from 'graphql';
import { GraphQLDateTimeISO, GraphQLJSON } from 'graphql-scalars';
import { gameEnums } from '../games/game.resolver';
import { wxyzaerdsEnums } from '../games/wxyzaerds/wxyzaerds.resolver';

/** The scalars, and the enums whose values our code spells differently. */
export const VALUE_TYPES = {
  // A resolver may give a Date, or milliseconds since 1970.
  DateTime: new GraphQLScalarType({
    ...GraphQLDateTimeISO.toConfig(),
    name: 'DateTime',
    description: undefined,
    extensions: {},
  }),
  JSON: new GraphQLScalarType({
    ...GraphQLJSON.toConfig(),
    description: undefined,
    specifiedByURL: undefined,
  }),
  ...gameEnums,
  ...wxyzaerdsEnums,
};
