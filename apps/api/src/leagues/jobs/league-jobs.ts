import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Outcome } from '@spellkeeper/ledger';
import { JobQueue } from '../../jobs/job-queue';
import type { Sending } from '../../ledger/ledger-command';
import { FixtureCommand } from '../commands/fixture-command';
import { SeasonCommand } from '../commands/season-command';
import { Fixtures } from '../records/fixtures';
import { Seasons } from '../records/seasons';
import {
  CHECK_MODERATORS,
  leaguesProcess,
  MOVE_DEADLINES,
  OPEN_OR_CANCEL,
  PASS_DEADLINE,
  RECORD_GAME,
  RECORD_RESULT,
  SEAT_NEWCOMER,
  TELL_FIXTURE,
  TELL_SEASON,
} from './leagues.process';

/** Refusals that only mean that things have moved on since the job was added. Any other is tried again. */
const OVERTAKEN = ['fixture-cancelled', 'no-such-fixture', 'line-ups-closed'];

/** Does the jobs of the leagues process. */
@Injectable()
export class LeagueJobs implements OnModuleInit {
  constructor(
    private readonly jobs: JobQueue,
    private readonly commands: CommandBus,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
  ) {}

  onModuleInit(): void {
    this.jobs.follow(leaguesProcess);
    this.jobs.handle(TELL_SEASON, ({ id, request }, sending) =>
      this.send(new SeasonCommand(sending, id, request)),
    );
    for (const work of [TELL_FIXTURE, OPEN_OR_CANCEL, PASS_DEADLINE]) {
      this.jobs.handle(work, ({ id, request }, sending) =>
        this.send(new FixtureCommand(sending, id, request)),
      );
    }
    this.jobs.handle(RECORD_GAME, async ({ fixture, board }, sending) => {
      const next = await this.sendFirst(new FixtureCommand(sending, fixture, { type: 'RecordGame', board }));
      if (next) await this.send(new FixtureCommand(next, fixture, { type: 'AdvanceFixture' }));
    });
    this.jobs.handle(RECORD_RESULT, async ({ id, request }, sending) => {
      const next = await this.sendFirst(new SeasonCommand(sending, id, request));
      if (next)
        await this.send(new SeasonCommand(next, id, { type: 'AdvanceSeason', after: request.fixture }));
    });
    // A deadline would move when its job ran; this is so that captains see the time come back.
    this.jobs.handle(MOVE_DEADLINES, async (_, sending) =>
      this.advance(await this.fixtures.awaitingAnyLineUp(), sending),
    );
    // In an individual event, a fixture waits for its players only to join.
    this.jobs.handle(SEAT_NEWCOMER, async (joined, sending) => {
      const teams = 'team' in joined ? [joined.team] : await this.individualsIn(joined.season);
      await this.advance(await this.fixtures.awaitingLineUps(teams), sending);
    });
    this.jobs.handle(CHECK_MODERATORS, ({ team }, sending) => this.checkModerators(team, sending));
  }

  /** For a job: it fails, to be tried again, unless the command is done or no longer needed. */
  async send(command: SeasonCommand | FixtureCommand): Promise<Outcome> {
    const outcome = await this.commands.execute(command);
    if (!outcome.ok && !OVERTAKEN.includes(outcome.refusal.code)) throw new Error(outcome.refusal.message);
    return outcome;
  }

  /** Gives the sending of the job's second command, unless things have moved on. */
  private async sendFirst(command: SeasonCommand | FixtureCommand): Promise<Sending | null> {
    const outcome = await this.send(command);
    const { sending } = command;
    return outcome.ok ? { ...sending, commandId: `${sending.commandId}-after-${outcome.version}` } : null;
  }

  private async individualsIn(season: string): Promise<string[]> {
    const { settings, teams } = await this.seasons.load(season);
    return settings.individual ? teams : [];
  }

  private async advance(fixtures: readonly { id: string }[], { actor, commandId }: Sending): Promise<void> {
    for (const { id } of fixtures) {
      await this.send(
        new FixtureCommand({ actor, commandId: `${commandId}-${id}` }, id, { type: 'AdvanceFixture' }),
      );
    }
  }

  /** A change of roster may leave a Moderator no longer neutral, or no longer in the team that has the duty. */
  private async checkModerators(team: string, { actor, commandId }: Sending): Promise<void> {
    for (const { id, status } of await this.seasons.ofTeam(team)) {
      if (status === 'setting-up' || status === 'ended') continue;
      await this.send(
        new SeasonCommand({ actor, commandId: `${commandId}-${id}` }, id, { type: 'AdvanceSeason' }),
      );
    }
  }
}
