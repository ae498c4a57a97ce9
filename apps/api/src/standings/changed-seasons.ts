import type { FixtureResult } from '@spellkeeper/competition';
import {
  grouped,
  type Honour,
  type PlayedFixture,
  type PlayedSeason,
} from '@spellkeeper/competition/standings';
import type { PrismaClient } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import type { Row } from '@spellkeeper/ledger';
import { asRecords, type SeasonRecord } from '../leagues/records/records';
import type { Change, Stretch } from './change';
import { enteredBoards } from './entered-boards';
import type { Entries } from './entries';

/** The seasons whose latest change is in a stretch, each of them whole. */
export async function changedSeasons(
  prisma: PrismaClient,
  entries: Entries,
  lastChange: Stretch,
): Promise<Change<PlayedSeason>[]> {
  const seasons = asRecords('Season', await prisma.season.findMany({ where: { lastChange } }));
  if (seasons.length === 0) return [];
  const ids = seasons.map(({ id }) => id);
  const [fixtures, boards, endings, penalties, samples] = await Promise.all([
    playedFixtures(prisma, entries, ids),
    enteredBoards(prisma, entries, ids),
    prisma.divisionHonours.findMany({ where: { season: { in: ids } }, orderBy: { division: 'asc' } }),
    prisma.seasonPenalties.findMany({ where: { id: { in: ids } } }),
    prisma.league.findMany({ where: { sample: true, id: { in: seasons.map(({ league }) => league) } } }),
  ]);
  await entries.meet(
    endings.flatMap(({ champion, runnersUp, promoted }) => [champion ?? [], runnersUp, promoted].flat()),
  );
  const fixturesBySeason = grouped(fixtures, ({ season }) => season);
  return seasons.map((season) => {
    const { id, league, settings } = season;
    const docked = penalties
      .filter((row) => row.id === id)
      .flatMap(({ teams, matchPoints }) =>
        teams.map((team, index) => ({ team, matchPoints: at(matchPoints, index) })),
      );
    return {
      id,
      position: season.lastChange,
      sample: samples.some((sample) => sample.id === league) ? league : null,
      circle: league,
      fact: {
        id,
        league,
        matchPoints: settings.matchPoints,
        fixtures: fixturesBySeason.get(id) ?? [],
        entered: boards.filter(({ board }) => board?.season === id),
        penalties: docked,
        honours: endings
          .filter((ending) => ending.season === id)
          .flatMap((ending) => honoursIn(season, ending, entries)),
      },
    };
  });
}

async function playedFixtures(
  prisma: PrismaClient,
  entries: Entries,
  seasons: string[],
): Promise<(PlayedFixture & { season: string })[]> {
  const rows = await prisma.fixture.findMany({
    where: { season: { in: seasons }, standing: 'counts' },
    select: { id: true, season: true, position: true, home: true, away: true, playOff: true, result: true },
    orderBy: { number: 'asc' },
  });
  await entries.meet(rows.flatMap(({ home, away }) => [home, away]));
  return rows.flatMap(({ id, season, position, playOff, ...row }) => {
    // Prisma types every JSON column alike.
    const result = row.result as FixtureResult | null;
    if (!result) return [];
    const { verdict, boardPoints } = result;
    return { id, season, position, playOff, verdict, boardPoints, entries: entries.in(row) };
  });
}

function honoursIn(
  { id, position, settings: { divisions } }: SeasonRecord,
  ending: Row<'DivisionHonours'>,
  entries: Entries,
): Honour[] {
  const division = divisions.length > 1 ? at(divisions, ending.division - 1).name : null;
  const of = (kind: Honour['kind'], teams: readonly string[]): Honour[] =>
    teams.map((team) => ({ ...entries.of(team), kind, season: id, division, position }));
  return [
    ...of('champion', ending.champion ? [ending.champion] : []),
    ...of('runner-up', ending.runnersUp),
    ...of('promoted', ending.promoted),
  ];
}
