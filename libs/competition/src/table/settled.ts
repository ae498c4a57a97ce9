import { sum } from '@spellkeeper/decider';
import type { BySide, Points } from '../result';
import type { Placing } from './ranking';
import type { Figure, Scoresheet } from './scoresheet';
import type { Stage } from './stage';
import { totalOf } from './terms';

/** A team will finish within these places, whatever the results to come. */
export interface Reach {
  readonly best: number;
  readonly worst: number;
}

/** The chain's first figure, and the ways that one fixture can share it out. A double forfeit gives nothing. */
interface Race {
  readonly figure: Figure;
  readonly shares: readonly BySide<number>[];
}

interface Runner {
  readonly team: string;
  /** What it has now, which no result can lessen, and what it would have on winning everything. */
  readonly least: number;
  readonly most: number;
  readonly opponents: readonly string[];
}

/** Rivals with more ways than this to share out their own fixtures are all taken to catch up. */
const MOST_WAYS = 1000;

/** The reach of each of some teams among themselves. It may be wider than the truth, and is never narrower. */
export function reachAmong(
  counts: (team: string) => boolean,
  placings: readonly Placing[],
  sheet: Scoresheet,
): Map<string, Reach> {
  if (sheet.complete) return levelGroups(counts, placings);
  const teams = sheet.teams.filter(counts);
  const race = raceOf(sheet.stage);
  if (!race) return new Map(teams.map((team) => [team, { best: 1, worst: teams.length }]));

  // Teams level on the first figure could finish either way round, as the later steps are still open.
  const runners = teams.map((team) => runnerOf(team, race, sheet));
  const worst = new Map(
    [...new Set(runners.map(({ least }) => least))].map((mark) => [mark, mostToReach(mark, runners, race)]),
  );
  const best = new Map(
    [...new Set(runners.map(({ most }) => most))].map((mark) => [
      mark,
      1 + runners.filter(({ least }) => least > mark).length,
    ]),
  );
  return new Map(
    runners.map(({ team, least, most }) => [
      team,
      { best: best.get(most) ?? 1, worst: worst.get(least) ?? teams.length },
    ]),
  );
}

/** With every result in, only a play-off or lots can still move a team, among those level with it. */
function levelGroups(counts: (team: string) => boolean, placings: readonly Placing[]): Map<string, Reach> {
  const reach = new Map<string, Reach>();
  let level: string[] = [];
  placings.forEach(({ team, lead }, index) => {
    if (counts(team)) level.push(team);
    if (!lead && index < placings.length - 1) return;
    const places = { best: reach.size + 1, worst: reach.size + level.length };
    for (const member of level) reach.set(member, places);
    level = [];
  });
  return reach;
}

function raceOf({ chain, matchPoints, boards }: Stage): Race | null {
  const shares = ({ win, draw, loss }: Points): BySide<number>[] => [
    { home: win, away: loss },
    { home: draw, away: draw },
    { home: loss, away: win },
  ];
  // A play-off waits for the last result, and lots for the end, so neither leaves anything settled before then.
  switch (chain[0]) {
    case 'match-points':
      return { figure: 'matchPoints', shares: shares(matchPoints) };
    case 'wins':
      return { figure: 'wins', shares: shares({ win: 1, draw: 0, loss: 0 }) };
    case 'board-points': {
      const halves = Array.from({ length: 2 * boards + 1 }, (_, count) => count / 2);
      return { figure: 'boardPoints', shares: halves.map((home) => ({ home, away: boards - home })) };
    }
    default:
      return null;
  }
}

function mostOf({ shares }: Race): number {
  return Math.max(...shares.map(({ home }) => home));
}

function runnerOf(team: string, race: Race, sheet: Scoresheet): Runner {
  const least = totalOf(sheet.terms(team, race.figure));
  const opponents = sheet
    .outings(team)
    .flatMap(({ kind, opponent }) => (kind === 'awaited' && opponent) || []);
  const unpaired = sheet.hasWithdrawn(team) ? 0 : sheet.stage.roundsToPair;
  return { team, least, most: least + mostOf(race) * (opponents.length + unpaired), opponents };
}

/** How many teams can all finish on a mark or above. Those that must still meet cannot both win. */
function mostToReach(mark: number, runners: readonly Runner[], race: Race): number {
  const chasing = runners.filter(({ least, most }) => least < mark && mark <= most);
  const there = runners.filter(({ least }) => least >= mark).length;
  return there + sum(packsOf(chasing).map((pack) => mostInPack(mark, pack, race)));
}

/** Groups of teams that are linked by the fixtures left among them. */
function packsOf(chasing: readonly Runner[]): Runner[][] {
  const left = new Map(chasing.map((runner) => [runner.team, runner]));
  return chasing.flatMap((first) => {
    if (!left.delete(first.team)) return [];
    const pack = [first];
    for (const { opponents } of pack) {
      for (const opponent of opponents) {
        const runner = left.get(opponent);
        if (runner && left.delete(opponent)) pack.push(runner);
      }
    }
    return [pack];
  });
}

/** Each wins all its fixtures outside the pack, and those inside it are tried every way. */
function mostInPack(mark: number, pack: readonly Runner[], race: Race): number {
  const indexes = new Map(pack.map(({ team }, index) => [team, index]));
  const fixtures = pack.flatMap(({ opponents }, home) =>
    opponents.map((team) => ({ home, away: indexes.get(team) ?? -1 })).filter(({ away }) => away > home),
  );
  if (race.shares.length ** fixtures.length > MOST_WAYS) return pack.length;

  const win = mostOf(race);
  const most = (totals: readonly number[], next: number): number => {
    const fixture = fixtures[next];
    if (!fixture) return totals.filter((total) => total >= mark).length;
    const after = ({ home, away }: BySide<number>): number[] =>
      totals.map((total, index) => {
        if (index === fixture.home) return total - win + home;
        return index === fixture.away ? total - win + away : total;
      });
    return Math.max(...race.shares.map((share) => most(after(share), next + 1)));
  };
  return most(
    pack.map((runner) => runner.most),
    0,
  );
}
