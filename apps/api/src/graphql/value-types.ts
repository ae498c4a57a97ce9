import { GraphQLScalarType } from 'graphql';
import { isoTime } from './iso-time';
import { disputeEnums } from '../disputes/resolvers/enums';
import { gameEnums } from '../games/game.resolver';
import { wordplayEnums } from '../games/wordplay/wordplay.resolver';
import { wxyzaerdsEnums } from '../games/wxyzaerds/wxyzaerds.resolver';
import { leagueEnums } from '../leagues/resolvers/enums';
import { standingsEnums } from '../standings/standings.resolver';

/** The scalars, and the enums whose values our code spells differently. */
export const VALUE_TYPES = {
  // A resolver may give a Date, or milliseconds since 1970.
  DateTime: new GraphQLScalarType({
    name: 'DateTime',
    description: 'A moment, in ISO 8601 and UTC.',
    serialize: (time) => isoTime(Number(time)),
  }),
  JSON: new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' }),
  ...disputeEnums,
  ...gameEnums,
  ...leagueEnums,
  ...standingsEnums,
  ...wxyzaerdsEnums,
  ...wordplayEnums,
};
