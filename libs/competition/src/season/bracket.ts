import { at } from '@spellkeeper/decider';
import { seedBracket } from '../pairing/bracket';
import { SIDES, type BySide } from '../result';
import {
  fixturesOfRound,
  ordinaryRounds,
  stagePlan,
  type Round,
  type Season,
  type SeasonFixture,
  type StageKey,
} from './season';
import { groupsOf } from './tables';

/** A team; null where there is to be nobody, as against a bye; undefined while that is not known. */
export type Seat = string | null | undefined;

/** One meeting in a knockout. It needs a fixture only if it has two teams. */
export interface Slot extends BySide<Seat> {
  readonly slot: number;
  readonly thirdPlace: boolean;
  readonly fixture: SeasonFixture | null;
  readonly winner: Seat;
  /** Nobody, after a bye or a double forfeit. */
  readonly loser: Seat;
}

export interface BracketRound {
  /** Null until it is scheduled. */
  readonly round: Round | null;
  readonly slots: readonly Slot[];
}

/** A knockout as its seeds, and the teams that have gone through, make it. The last round is the final's. */
export function bracketOf(season: Season, key: StageKey): BracketRound[] {
  const plan = stagePlan(season, key);
  const rounds = ordinaryRounds(season, key);
  const bracket: BracketRound[] = [];
  let pairs: readonly BySide<Seat>[] = seedBracket(at(groupsOf(season, key), 0));
  while (pairs.length > 0) {
    const round = rounds[bracket.length] ?? null;
    const fixtures = new Map((round ? fixturesOfRound(season, round) : []).map((one) => [one.slot, one]));
    const slots = pairs.map((pair, index) => slotOf(pair, index + 1, fixtures));
    const semiFinals = bracket.at(-1)?.slots;
    const isFinal = pairs.length === 1;
    if (isFinal && semiFinals && plan.format === 'knockout' && plan.thirdPlace) {
      const losers = { home: at(semiFinals, 0).loser, away: at(semiFinals, 1).loser };
      slots.push({ ...slotOf(losers, 2, fixtures), thirdPlace: true });
    }
    bracket.push({ round, slots });
    pairs = isFinal ? [] : winnersMeet(slots);
  }
  return bracket;
}

function winnersMeet(slots: readonly Slot[]): BySide<Seat>[] {
  return Array.from({ length: slots.length / 2 }, (_, index) => ({
    home: at(slots, 2 * index).winner,
    away: at(slots, 2 * index + 1).winner,
  }));
}

function slotOf(pair: BySide<Seat>, slot: number, fixtures: ReadonlyMap<number | null, SeasonFixture>): Slot {
  const { home, away } = pair;
  const open = { home, away, slot, thirdPlace: false, fixture: null, winner: undefined, loser: undefined };
  if (home === undefined || away === undefined) return open;
  if (home === null || away === null) return { ...open, winner: home ?? away, loser: null };
  const fixture = fixtures.get(slot);
  if (!fixture || SIDES.some((side) => fixture[side] !== pair[side])) return open;
  const winner = fixture.through?.team;
  return { ...open, fixture, winner, loser: winner && (winner === home ? away : home) };
}

export function isDecided({ slots }: BracketRound): boolean {
  return slots.every(({ winner }) => winner !== undefined);
}
