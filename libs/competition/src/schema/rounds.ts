import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { id, ids, number, numbers, resultSchema } from './fields';
import { roundTerms } from './settings';

const round = { division: number, round: number };
const roundOfStage = { ...round, stage: number, playOff: z.boolean() };

/** A season's fixtures go by their numbers, which are never used twice. Each division numbers its own rounds. */
export const roundEvents = {
  /** `byes` are the teams of a round robin or a Swiss that have no opponent. A `listed` round is the club's own. */
  RoundScheduled: event({ ...roundOfStage, byes: ids, listed: z.boolean() }),
  /** `open` says that the round has opened already. `slot` is a fixture's place in its round of a knockout. */
  FixturesScheduled: event({
    ...roundOfStage,
    open: z.boolean(),
    fixtures: z
      .array(z.strictObject({ number, group: number, slot: number.nullable(), home: id, away: id }))
      .readonly(),
  }),
  /** The organiser has had two teams change places in a Swiss round. New fixtures follow. */
  PairingsChanged: event({ ...round, teams: ids, byes: ids }),
  /** Its fixtures have been called off or set aside, and its number is free again. */
  RoundUndone: event(round),
  RoundOpened: event({ ...round, fixtures: numbers, terms: roundTerms }),
  PlayersBooked: event({ ...round, team: id, players: ids }),
  /** One of its games has started, or an official has declared a forfeit. */
  FixtureBegan: event({ fixture: number }),
  ResultRecorded: event({ fixture: number, revision: number, result: resultSchema }),
  /** A ruling has left the fixture with more to play. */
  ResultWithdrawn: event({ fixture: number, revision: number }),
  /** An unfinished fixture is no longer needed. */
  FixtureCalledOff: event({ fixture: number }),
  /** A finished fixture stays on record, but no longer counts. */
  ResultSetAside: event({ fixture: number }),
};
