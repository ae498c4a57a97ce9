import { buchholz, buchholzCut1, sonnebornBerger } from './opponents';
import type { Outing } from './outings';
import { termsOf, type Figure, type Scoresheet } from './scoresheet';
import type { Step } from './stage';
import { totalOf, type Term } from './terms';

/** One team's figure on one measure, and what it adds up from. Higher is better. */
export interface Working {
  readonly step: Step;
  /** As it reads in "ahead on …". */
  readonly measure: string;
  readonly value: number;
  readonly terms: readonly Term[];
}

type Measure = (team: string) => Omit<Working, 'step'>;
/** The measures that a step splits some level teams by, the weightiest first. With none, it is skipped. */
type Rule = (level: readonly string[], sheet: Scoresheet) => Measure[];
type OutingsOf = (team: string) => readonly Outing[];

function measure(name: string, termsFor: (team: string) => Term[]): Measure {
  return (team) => {
    const terms = termsFor(team);
    return { measure: name, value: totalOf(terms), terms };
  };
}

function overall(name: string, figure: Figure): Rule {
  return (_, sheet) => [measure(name, (team) => sheet.terms(team, figure))];
}

function byOpponents(name: string, termsFor: (team: string, sheet: Scoresheet) => Term[]): Rule {
  return (_, sheet) => [measure(name, (team) => termsFor(team, sheet))];
}

/** The results among some teams alone, or null unless each has met every other. */
function miniLeague(level: readonly string[], outingsOf: OutingsOf): OutingsOf | null {
  const members = new Set<string | null>(level);
  const inside: OutingsOf = (team) =>
    outingsOf(team).filter(({ opponent, kind }) => members.has(opponent) && kind !== 'awaited');
  const hasMetAll = (team: string): boolean =>
    new Set(inside(team).map(({ opponent }) => opponent)).size === level.length - 1;
  return level.every(hasMetAll) ? inside : null;
}

/** In a Swiss, teams whose fixture was forfeited have not met. */
function headToHead(name: string, figure: Figure): Rule {
  return (level, sheet) => {
    const counts = ({ kind }: Outing): boolean => kind !== 'forfeit' || sheet.stage.format !== 'swiss';
    const inside = miniLeague(level, (team) => sheet.outings(team).filter(counts));
    return inside ? [measure(name, (team) => termsOf(inside(team), figure))] : [];
  };
}

const playOff: Rule = (level, sheet) => {
  const inside = miniLeague(level, (team) => sheet.playOffOutings(team));
  if (!inside) return [];
  return [
    measure('play-off match points', (team) => termsOf(inside(team), 'matchPoints')),
    measure('play-off board points', (team) => termsOf(inside(team), 'boardPoints')),
  ];
};

const lots: Rule = (_, { stage: { lots: order } }) =>
  order ? [(team) => ({ measure: 'lots', value: order.length - order.indexOf(team), terms: [] })] : [];

const RULES: Readonly<Record<Step, Rule>> = {
  'match-points': overall('match points', 'matchPoints'),
  'board-points': overall('board points', 'boardPoints'),
  wins: overall('wins', 'wins'),
  spread: overall('spread', 'spread'),
  scored: overall('points scored', 'scored'),
  'head-to-head': headToHead('head-to-head match points', 'matchPoints'),
  'head-to-head-spread': headToHead('head-to-head spread', 'spread'),
  'head-to-head-scored': headToHead('head-to-head points scored', 'scored'),
  buchholz: byOpponents('Buchholz', buchholz),
  'buchholz-cut-1': byOpponents('Buchholz cut 1', buchholzCut1),
  'sonneborn-berger': byOpponents('Sonneborn-Berger', sonnebornBerger),
  'play-off': playOff,
  lots,
};

/** What some steps measure among some level teams, the weightiest first. */
export function measuresOf(
  steps: readonly Step[],
  level: readonly string[],
  sheet: Scoresheet,
): ((team: string) => Working)[] {
  return steps.flatMap((step) =>
    RULES[step](level, sheet).map((of) => (team: string) => ({ step, ...of(team) })),
  );
}
