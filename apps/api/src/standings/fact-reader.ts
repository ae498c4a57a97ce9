import { SIDES, type BySide, type FixtureResult } from '@spellkeeper/competition';
import {
  grouped,
  type Entry,
  type Honour,
  type PlayedGame,
  type PlayedSeason,
} from '@spellkeeper/competition/standings';
import type { Prisma, PrismaClient } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import type { GameSummary } from '@spellkeeper/game';
import type { Row } from '@spellkeeper/ledger';
import { summaryIn } from '../games/games.projection';
import { asRecords, type SeasonRecord } from '../leagues/records/records';
import { featsIn, isPractice, wasPlayedOut } from './played-game';

/** A stretch of the ledger's positions. */
export type Stretch = Pick<Prisma.IntFilter, 'gt' | 'lte'>;

interface Change<Fact> {
  readonly id: string;
  /** The position of its latest change. */
  readonly position: number;
  /** The sample league that it belongs to, if any. */
  readonly sample: string | null;
  readonly fact: Fact;
}

/** Where a fixture's boards are played. */
interface Setting {
  readonly board: NonNullable<PlayedGame['board']>;
  readonly entries: BySide<Entry>;
}

/** Turns the rows that changed in a stretch of the ledger into the facts that standings are made from. */
export class FactReader {
  /** A team never changes club, so each is read once. */
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly prisma: PrismaClient) {}

  /** A null fact is a game that does not count, though it may have before. */
  async games(settled: Stretch): Promise<Change<PlayedGame | null>[]> {
    const rows = await this.prisma.game.findMany({
      where: { settled },
      select: { id: true, summary: true, ended: true, endedAt: true, settled: true },
    });
    const games = rows
      .map((row) => ({ ...row, summary: summaryIn(row) }))
      .filter(({ summary }) => !isPractice(summary));
    const settings = await this.settingsOf(games.flatMap(({ summary }) => summary.board?.fixture ?? []));
    return games.map(({ id, summary, ended, endedAt, settled }) => {
      const setting = summary.board && found(settings, summary.board.fixture);
      const game = {
        id,
        game: id,
        rules: summary.rules,
        position: Number(ended),
        at: Number(endedAt),
        board: setting?.board ?? null,
        sides: sidesOf(summary, setting),
        feats: featsIn(summary),
      };
      const sample = summary.sample && setting ? setting.board.league : null;
      return { id, position: Number(settled), sample, fact: wasPlayedOut(summary) ? game : null };
    });
  }

  async seasons(lastChange: Stretch): Promise<Change<PlayedSeason>[]> {
    const seasons = asRecords('Season', await this.prisma.season.findMany({ where: { lastChange } }));
    if (seasons.length === 0) return [];
    const season = { in: seasons.map(({ id }) => id) };
    const [fixtures, endings, samples] = await Promise.all([
      this.prisma.fixture.findMany({
        where: { season, standing: 'counts' },
        select: {
          id: true,
          season: true,
          position: true,
          home: true,
          away: true,
          playOff: true,
          result: true,
        },
        orderBy: { number: 'asc' },
      }),
      this.prisma.divisionHonours.findMany({ where: { season }, orderBy: { division: 'asc' } }),
      this.prisma.league.findMany({
        where: { sample: true, id: { in: seasons.map(({ league }) => league) } },
      }),
    ]);
    await this.meet([...fixtures.flatMap(({ home, away }) => [home, away]), ...endings.flatMap(honouredIn)]);
    const fixturesBySeason = grouped(fixtures, (fixture) => fixture.season);
    const endingsBySeason = grouped(endings, (ending) => ending.season);
    return seasons.map((season) => {
      const { id, league, settings } = season;
      const played = (fixturesBySeason.get(id) ?? []).flatMap((fixture) => {
        // Prisma types every JSON column alike.
        const result = fixture.result as FixtureResult | null;
        if (!result) return [];
        const { id, position, playOff } = fixture;
        const { verdict, boardPoints } = result;
        return { id, position, playOff, verdict, boardPoints, entries: this.entriesIn(fixture) };
      });
      const honours = (endingsBySeason.get(id) ?? []).flatMap((ending) => this.honoursIn(season, ending));
      return {
        id,
        position: season.lastChange,
        sample: samples.some((sample) => sample.id === league) ? league : null,
        fact: { id, league, matchPoints: settings.matchPoints, fixtures: played, penalties: [], honours },
      };
    });
  }

  private honoursIn(
    { id, position, settings: { divisions } }: SeasonRecord,
    ending: Row<'DivisionHonours'>,
  ): Honour[] {
    const division = divisions.length > 1 ? at(divisions, ending.division - 1).name : null;
    const of = (kind: Honour['kind'], teams: readonly string[]): Honour[] =>
      teams.map((team) => ({ ...found(this.entries, team), kind, season: id, division, position }));
    return [
      ...of('champion', ending.champion ? [ending.champion] : []),
      ...of('runner-up', ending.runnersUp),
      ...of('promoted', ending.promoted),
    ];
  }

  private async settingsOf(ids: readonly string[]): Promise<Map<string, Setting>> {
    if (ids.length === 0) return new Map();
    const fixtures = await this.prisma.$queryRaw<(BySide<string> & Setting['board'])[]>`
      SELECT f."id" AS fixture, f."season", s."league", f."home", f."away"
      FROM "Fixture" f JOIN "Season" s ON s."id" = f."season" WHERE f."id" = ANY(${[...new Set(ids)]})`;
    await this.meet(fixtures.flatMap(({ home, away }) => [home, away]));
    return new Map(
      fixtures.map(({ home, away, ...board }) => [
        board.fixture,
        { board, entries: this.entriesIn({ home, away }) },
      ]),
    );
  }

  private entriesIn({ home, away }: BySide<string>): BySide<Entry> {
    return { home: found(this.entries, home), away: found(this.entries, away) };
  }

  private async meet(teams: readonly string[]): Promise<void> {
    const strangers = [...new Set(teams)].filter((team) => !this.entries.has(team));
    if (strangers.length === 0) return;
    const rows = await this.prisma.team.findMany({
      where: { id: { in: strangers } },
      select: { id: true, club: true },
    });
    for (const { id, club } of rows) this.entries.set(id, { team: id, club });
  }
}

function honouredIn({ champion, runnersUp, promoted }: Row<'DivisionHonours'>): string[] {
  return [champion ?? [], runnersUp, promoted].flat();
}

function sidesOf({ seats, result }: GameSummary, setting: Setting | null): PlayedGame['sides'] {
  return (result?.sides ?? []).map(({ rank }, side) => ({
    players: seats.flatMap((seat) => (seat.side === side && seat.player) || []),
    rank,
    entry: setting && setting.entries[at(SIDES, side)],
  }));
}

function found<Value>(map: ReadonlyMap<string, Value>, id: string): Value {
  const value = map.get(id);
  if (value === undefined) throw new Error(`A read model lacks ${id}, which another refers to.`);
  return value;
}
