import { DAY } from '../../calendar/durations';
import type { WholeSeason } from '../whole-season';
import { Dice } from './dice';
import { playOn } from './play';
import { absenteesPlaying, doubleBookings, lostResults, needlessMoves, rotaFaults } from './promises';
import { anySeason, CHAINS } from './seasons';
import { upset } from './upsets';

const MOST_STEPS = 3_000;

export interface Run {
  readonly seed: number;
  readonly season: WholeSeason;
  /** The unusual commands that were accepted. */
  readonly upsets: readonly string[];
  /** What was found wrong along the way, by the promise that it breaks. */
  readonly faults: Record<'bookings' | 'rota' | 'results', Set<string>>;
}

/** Plays one season to its end, or until it sticks, with up to twenty upsets on the way and after the end. */
export function simulate(seed: number): Run {
  const dice = new Dice(`season-${seed}`);
  const season = anySeason(dice, CHAINS[seed % CHAINS.length]!);
  const upsets: string[] = [];
  const faults = { bookings: new Set<string>(), rota: new Set<string>(), results: new Set<string>() };
  // Each season has only some kinds of upset, so that those meet each other far more often than they would among all.
  const kinds = new Map<string, boolean>();
  const isWanted = (kind: string) => kinds.get(kind) ?? kinds.set(kind, dice.oneIn(2)).get(kind)!;
  const rarity = 2 + dice.below(5);
  let upsetsLeft = 3 + dice.below(18);
  let before = season.state;

  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (upsetsLeft > 0 && (season.state.ending || dice.oneIn(rarity))) {
      upsetsLeft--;
      if (dice.oneIn(20)) season.passTime(season.context.now + dice.below(10) * DAY);
      upsets.push(...upset(season, dice, isWanted));
    } else if (!playOn(season, dice)) break;

    if (season.state === before) continue;
    for (const fault of [...doubleBookings(season), ...absenteesPlaying(season)]) faults.bookings.add(fault);
    for (const fault of [...rotaFaults(season), ...needlessMoves(before, season)]) faults.rota.add(fault);
    for (const fault of lostResults(season)) faults.results.add(fault);
    before = season.state;
  }
  return { seed, season, upsets, faults };
}
