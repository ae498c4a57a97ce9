import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  standingSwaps,
  unfinishedFixtures,
  type Fixture,
  type SeasonFixture,
} from '@spellkeeper/competition';
import { Ledger } from '@spellkeeper/ledger';
import { Teams } from '../clubs/teams';
import { gameStream } from '../games/game-stream';
import { fixtureId } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import type { FixtureRecord } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import { Seasons } from '../leagues/records/seasons';
import { fixtureStream } from '../leagues/streams';
import type { Actor } from '../policy/actor';
import {
  arrangingTask,
  attendanceTask,
  gamesRunningLate,
  mayNeedAttendance,
  TASK_KINDS,
  type Parts,
  type TaskKind,
} from './calendar-tasks';
import { holderOfDuty } from './roles';

const MOST_TASKS = 50;

interface Task {
  readonly kind: TaskKind;
  readonly id: string;
}

@Resolver('Viewer')
export class CalendarTasksResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
  ) {}

  @ResolveField()
  async calendarTasks({ id: player }: Actor): Promise<{ kind: TaskKind; fixture: FixtureRecord }[]> {
    const [own, organised] = await Promise.all([
      this.teams.joinedBy(player),
      this.leagues.page({ first: 100 }, { organiser: player }),
    ]);
    const leagues = organised.nodes.map(({ id }) => id);
    const teams = new Set(own.map(({ id }) => id));
    const captained = new Set(own.flatMap(({ id, captain }) => (captain === player ? id : [])));
    const seasons = await this.seasons.running([...teams], leagues);
    const tasks = await Promise.all(
      seasons.map(({ id, league }) =>
        this.tasksIn(id, { player, teams, captained, organises: leagues.includes(league) }),
      ),
    );
    const pressing = tasks
      .flat()
      .sort((one, other) => TASK_KINDS.indexOf(one.kind) - TASK_KINDS.indexOf(other.kind));
    return Promise.all(
      pressing
        .slice(0, MOST_TASKS)
        .map(async ({ kind, id }) => ({ kind, fixture: await this.fixtures.load(id) })),
    );
  }

  private async tasksIn(season: string, parts: Parts): Promise<Task[]> {
    const { state } = await this.states.load(season);
    const now = Date.now();
    const task = (kind: TaskKind | null, number: number): Task[] =>
      kind ? [{ kind, id: fixtureId(season, number) }] : [];
    const unfinished = unfinishedFixtures(state);
    const attending = unfinished
      .filter((fixture) => mayNeedAttendance(state, fixture, parts, now))
      .map(async (fixture) => {
        const folded = await this.ledger.read(fixtureStream, fixtureId(season, fixture.number));
        const kind = attendanceTask(fixture, folded.state, parts, now);
        return task(kind ?? (await this.sheetTask(fixture, folded.state, parts, now)), fixture.number);
      });
    const swaps = standingSwaps(state).map(async ({ other }) => {
      const holder = await holderOfDuty(state, other, async (team) =>
        parts.captained.has(team) ? parts.player : null,
      );
      return task(holder === parts.player ? 'answer-swap' : null, other);
    });
    const arranging = unfinished.flatMap((fixture) =>
      task(arrangingTask(fixture, parts, now), fixture.number),
    );
    return [...arranging, ...(await Promise.all([...attending, ...swaps])).flat()];
  }

  /** An online game ends by its clock, but one at a table goes on until somebody hands its sheet in. */
  private async sheetTask(
    { home, away, duty }: SeasonFixture,
    fixture: Fixture | null,
    { organises, captained, player }: Parts,
    now: number,
  ): Promise<TaskKind | null> {
    if (!organises && !captained.has(home) && !captained.has(away) && duty?.player !== player) return null;
    const games = await Promise.all(
      gamesRunningLate(fixture, now).map((id) => this.ledger.read(gameStream, id)),
    );
    return games.some(({ state }) => state?.summary.table) ? 'chase-sheet' : null;
  }
}
