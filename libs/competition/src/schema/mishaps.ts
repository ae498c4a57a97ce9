import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { SIDES } from '../result';
import { id, ids, number, numbers, resultSchema } from './fields';

/** The hash of what an official wrote. */
const reason = z.string();
const side = z.enum(SIDES);
const absent = z.array(side).readonly();
const round = { division: number, round: number };

export const seasonMishapEvents = {
  /** It is the last seed of this group of its division's first stage. */
  TeamEnteredLate: event({ team: id, division: number, group: number, reason }),
  /** A round robin's round that has not opened has been fitted round a late entrant. These teams now rest in it. */
  RoundRedrawn: event({ ...round, byes: ids }),
  /** `stage` and `round` are how far its division had got. The `underWay` fixtures forfeit their own open boards. */
  TeamWithdrew: event({
    team: id,
    stage: number,
    round: number,
    struck: z.boolean(),
    underWay: numbers,
    reason,
  }),
  /** Any boards of the `begun` fixtures that the withdrawal forfeited are to be played after all. */
  TeamReinstated: event({ team: id, begun: numbers, reason }),
  /** One of its teams has been struck from the table, so it no longer counts, played or not. */
  FixtureStruck: event({ fixture: number }),
  FixtureRestored: event({ fixture: number }),
  /** It is forfeited without a board being set. */
  WalkoverAwarded: event({ fixture: number, absent, result: resultSchema }),
  WalkoverCancelled: event({ fixture: number }),
  /** Before its round opened. The walkover follows. */
  FixtureConceded: event({ fixture: number, absent, reason }),
  ConcessionWithdrawn: event({ fixture: number, reason }),
  /** Points taken off in a stage's table, from `round` on. */
  PenaltyGiven: event({
    penalty: number,
    team: id,
    stage: number,
    round: number,
    matchPoints: number,
    boardPoints: z.number(),
    reason,
  }),
  PenaltyLifted: event({ penalty: number, reason }),
  /** What undoes it follows. Whatever round takes its number waits for the organiser to open it. */
  RoundRecalled: event({ ...round, reason }),
  /** Its fixtures have been called off or set aside, and it is as if it had never opened. */
  RoundClosed: event(round),
  /** The rosters themselves change in the teams' streams, in the same command. */
  PlayerTransferred: event({ player: id, from: id, to: id, reason }),
  /** A player who was added by name alone is from now on this account. */
  NameClaimed: event({ player: id, account: id }),
  CaptainReplaced: event({ team: id, player: id, reason }),
};

/** Each of the first four says who did what and why. The boards' ordinary events carry it out. */
export const fixtureMishapEvents = {
  ResultsEntered: event({ boards: numbers, reason }),
  ForfeitDeclared: event({ boards: numbers, absent, reason }),
  GameAbandoned: event({ board: number, game: id, reason }),
  /** `off` is null where an empty seat is filled. `seated` says whether the board had been set. */
  PlayerSubstituted: event({ board: number, side, off: id.nullable(), on: id, seated: z.boolean(), reason }),
  /** The fixture has a result and no boards. `FixtureDecided` follows. */
  TotalsEntered: event({ reason }),
  /** The board no longer has a game. One that was waiting is cancelled, and one under way is void. */
  GameStopped: event({ board: number, game: id, reason }),
  /** These boards have just been forfeited because their teams have withdrawn. */
  BoardsGivenUp: event({ boards: numbers, absent }),
};
