import { GraphQLScalarType } from 'graphql';
import { z } from 'zod';
import { AUDIENCES } from '../callcodes/codes';
import { FRIENDLY_STATUSES } from '../callcodes/friendly-fixture';
import { VISIBILITIES } from '../privacy/visibility';
import { enumValues } from './enums';
import { noticeEnums } from '../notices/notice-settings.resolver';
import { badInput } from './errors';
import { isoTime } from './iso-time';
import { dictionaryEnums } from '../dictionary/resolvers/dictionary.resolver';
import { disputeEnums } from '../disputes/resolvers/enums';
import { botEnums } from '../bots/bot-level.resolver';
import { calendarEnums } from '../calendar/calendar.resolver';
import { gameEnums } from '../games/game.resolver';
import { tableEnums } from '../games/table/table.resolver';
import { wordplayEnums } from '../games/wordplay/wordplay.resolver';
import { wxyzaerdsEnums } from '../games/wxyzaerds/wxyzaerds.resolver';
import { leagueEnums } from '../leagues/resolvers/enums';
import { reviewEnums } from '../reviews/review.resolver';
import { standingsEnums } from '../standings/standings.resolver';

const MOMENT = z.iso.datetime({ offset: true });

/** The scalars, and the enums whose values our code spells differently. */
export const VALUE_TYPES = {
  // A resolver may give a Date, or milliseconds since 1970.
  DateTime: new GraphQLScalarType({
    name: 'DateTime',
    description: 'A moment, in ISO 8601 and UTC.',
    serialize: (time) => isoTime(Number(time)),
    parseValue(text) {
      const moment = MOMENT.safeParse(text);
      if (!moment.success)
        throw badInput('A time is written like 2031-09-30T19:30:00Z, with Z or an offset.');
      return Date.parse(moment.data);
    },
  }),
  JSON: new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' }),
  CallCodeAudience: enumValues(AUDIENCES),
  FriendlyStatus: enumValues(FRIENDLY_STATUSES),
  Visibility: enumValues(VISIBILITIES),
  ...dictionaryEnums,
  ...disputeEnums,
  ...botEnums,
  ...calendarEnums,
  ...gameEnums,
  ...tableEnums,
  ...leagueEnums,
  ...noticeEnums,
  ...reviewEnums,
  ...standingsEnums,
  ...wxyzaerdsEnums,
  ...wordplayEnums,
};
