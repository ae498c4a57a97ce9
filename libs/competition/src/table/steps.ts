import { among, haveAllMet, type Meeting, type Stage, type Step } from './stage';
import { tally, type Tally } from './tally';

/** One figure for each of some level teams. Higher is better. */
export interface Measure {
  /** As it reads in "ahead on …". */
  readonly name: string;
  readonly values: readonly number[];
}

/** The figures that a step splits level teams by, the weightiest first. With none, it is skipped. */
type Rule = (level: readonly string[], stage: Stage) => Measure[];
type Figure = Exclude<keyof Tally, 'results'>;

function measure(
  name: string,
  figure: Figure,
  counted: (level: readonly string[], stage: Stage) => Meeting[],
) {
  return (level: readonly string[], stage: Stage): Measure[] => {
    const fixtures = counted(level, stage);
    return [{ name, values: level.map((team) => tally(team, fixtures, stage.matchPoints)[figure]) }];
  };
}

export function ordinaryFixtures({ fixtures }: Stage): Meeting[] {
  return fixtures.filter(({ playOff }) => !playOff);
}

export function playOffFixtures(level: readonly string[], { fixtures }: Stage): Meeting[] {
  return among(level, fixtures).filter(({ playOff }) => playOff);
}

function overall(name: string, figure: Figure): Rule {
  return measure(name, figure, (_, stage) => ordinaryFixtures(stage));
}

function headToHead(name: string, figure: Figure): Rule {
  const rule = measure(name, figure, (level, stage) => among(level, ordinaryFixtures(stage)));
  return (level, stage) => (haveAllMet(level, ordinaryFixtures(stage)) ? rule(level, stage) : []);
}

export const RULES: Readonly<Record<Step, Rule>> = {
  'match-points': overall('match points', 'matchPoints'),
  'board-points': overall('board points', 'boardPoints'),
  wins: overall('wins', 'won'),
  spread: overall('spread', 'spread'),
  scored: overall('points scored', 'scored'),
  'head-to-head': headToHead('head-to-head match points', 'matchPoints'),
  'head-to-head-spread': headToHead('head-to-head spread', 'spread'),
  'head-to-head-scored': headToHead('head-to-head points scored', 'scored'),
  'play-off': (level, stage) => [
    ...measure('play-off match points', 'matchPoints', playOffFixtures)(level, stage),
    ...measure('play-off board points', 'boardPoints', playOffFixtures)(level, stage),
  ],
  lots: (level, { lots }) =>
    lots ? [{ name: 'lots', values: level.map((team) => lots.length - lots.indexOf(team)) }] : [],
};
