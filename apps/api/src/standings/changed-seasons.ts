import type { BySide } from '@spellkeeper/competition';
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
import type { Change, Stretch, WantedFixtures } from './change';
import { enteredBoards } from './entered-boards';
import type { Entries } from './entries';

type NumberedFixture = PlayedFixture & { readonly season: string; readonly number: number };

interface KnownSeason extends Pick<PlayedSeason, 'entered'> {
  readonly lastChange: number;
  readonly fixtures: readonly NumberedFixture[];
}

/** The only event that changes the standing of fixtures without naming one. */
const CHANGES_EVERY_FIXTURE = 'StartUndone';

/** Reads a season's fixtures once, and after that only those that have changed. */
export class ChangedSeasons {
  private readonly known = new Map<string, KnownSeason>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly entries: Entries,
  ) {}

  /** The seasons whose latest change is in a stretch, each of them whole. */
  async in(lastChange: Stretch): Promise<Change<PlayedSeason>[]> {
    const { prisma, entries } = this;
    const seasons = asRecords('Season', await prisma.season.findMany({ where: { lastChange } }));
    if (seasons.length === 0) return [];
    const ids = seasons.map(({ id }) => id);
    const [endings, penalties, samples] = await Promise.all([
      prisma.divisionHonours.findMany({ where: { season: { in: ids } }, orderBy: { division: 'asc' } }),
      prisma.seasonPenalties.findMany({ where: { id: { in: ids } } }),
      prisma.league.findMany({ where: { sample: true, id: { in: seasons.map(({ league }) => league) } } }),
    ]);
    await entries.meet(
      endings.flatMap(({ champion, runnersUp, promoted }) => [champion ?? [], runnersUp, promoted].flat()),
    );
    await this.readFixtures(seasons);

    return seasons.map((season) => {
      const { id, league, settings } = season;
      const { fixtures = [], entered = [] } = this.known.get(id) ?? {};
      const docked = penalties
        .filter((row) => row.id === id)
        .flatMap(({ teams, matchPoints }) =>
          teams.map((team, index) => ({ team, matchPoints: at(matchPoints, index) })),
        );
      const honours = endings
        .filter((ending) => ending.season === id)
        .flatMap((ending) => honoursIn(season, ending, entries));
      return {
        id,
        position: season.lastChange,
        sample: samples.some((sample) => sample.id === league) ? league : null,
        circle: league,
        fact: {
          id,
          league,
          matchPoints: settings.matchPoints,
          fixtures,
          entered,
          penalties: docked,
          honours,
        },
      };
    });
  }

  private async readFixtures(seasons: readonly SeasonRecord[]): Promise<void> {
    const { prisma, entries } = this;
    const wanted = await this.stale(seasons.map(({ id }) => id));
    const [fixtures, boards] = await Promise.all([
      playedFixtures(prisma, entries, wanted),
      enteredBoards(prisma, entries, wanted),
    ]);
    const fixturesBySeason = grouped(fixtures, ({ season }) => season);
    const boardsBySeason = grouped(boards, ({ board }) => board?.season ?? '');
    const replaced = new Set<string | undefined>(wanted.fixtures);
    for (const { id, lastChange } of seasons) {
      const before = wanted.seasons.includes(id) ? undefined : this.known.get(id);
      const keptFixtures = before?.fixtures.filter((fixture) => !replaced.has(fixture.id)) ?? [];
      const keptBoards = before?.entered.filter(({ board }) => !replaced.has(board?.fixture)) ?? [];
      this.known.set(id, {
        lastChange,
        fixtures: keptFixtures
          .concat(fixturesBySeason.get(id) ?? [])
          .sort((one, next) => one.number - next.number),
        entered: keptBoards.concat(boardsBySeason.get(id) ?? []),
      });
    }
  }

  private async stale(seasons: readonly string[]): Promise<WantedFixtures> {
    const since = seasons.flatMap((season) => {
      const known = this.known.get(season);
      return known ? { season, position: { gt: known.lastChange } } : [];
    });
    const changes = await this.prisma.seasonChange.findMany({
      where: { OR: since },
      select: { season: true, event: true, fixtureId: true },
    });
    const undone = changes.filter(({ event }) => event === CHANGES_EVERY_FIXTURE).map(({ season }) => season);
    return {
      seasons: seasons.filter((season) => !this.known.has(season) || undone.includes(season)),
      fixtures: [...new Set(changes.flatMap(({ fixtureId }) => fixtureId ?? []))],
    };
  }
}

async function playedFixtures(
  prisma: PrismaClient,
  entries: Entries,
  { seasons, fixtures }: WantedFixtures,
): Promise<NumberedFixture[]> {
  const rows = await prisma.$queryRaw<(Omit<NumberedFixture, 'entries'> & BySide<string>)[]>`
    SELECT "id", "season", "number", "position", "playOff", "home", "away",
      "result"->>'verdict' AS verdict, "result"->'boardPoints' AS "boardPoints"
    FROM "Fixture" WHERE ("season" = ANY(${seasons}) OR "id" = ANY(${fixtures}))
      AND "standing" = 'counts' AND "result"->>'verdict' IS NOT NULL`;
  await entries.meet(rows.flatMap(({ home, away }) => [home, away]));
  return rows.map(({ home, away, ...fixture }) => ({ ...fixture, entries: entries.in({ home, away }) }));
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
