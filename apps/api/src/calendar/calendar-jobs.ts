import { Injectable, type OnModuleInit } from '@nestjs/common';
import { fixtureOf, hasSeveralVenues, isOpen, nextMoment } from '@spellkeeper/competition';
import { JobQueue } from '../jobs/job-queue';
import { FixtureCommand } from '../leagues/commands/fixture-command';
import { SeasonCommand } from '../leagues/commands/season-command';
import { fixtureId } from '../leagues/ids';
import { LeagueJobs } from '../leagues/jobs/league-jobs';
import { SeasonStates } from '../leagues/records/season-states';
import type { Sending } from '../ledger/ledger-command';
import { calendarProcess, CHECK_VENUES, KEEP_DATE, PASS_ON_DATES, SEASON_ALARM } from './calendar.process';

/** Does the jobs of the calendar process. */
@Injectable()
export class CalendarJobs implements OnModuleInit {
  constructor(
    private readonly jobs: JobQueue,
    private readonly leagueJobs: LeagueJobs,
    private readonly states: SeasonStates,
  ) {}

  onModuleInit(): void {
    this.jobs.follow(calendarProcess);
    this.jobs.handle(SEASON_ALARM, ({ season }, sending) => this.ring(season, sending));
    this.jobs.handle(CHECK_VENUES, ({ season }, sending) => this.checkVenues(season, sending));
    this.jobs.handle(PASS_ON_DATES, ({ season, fixtures }, sending) =>
      this.passOn(season, fixtures, sending),
    );
    this.jobs.handle(KEEP_DATE, ({ fixture }, sending) => this.advanceFixture(fixture, sending));
  }

  private async ring(season: string, sending: Sending): Promise<void> {
    // Taken first, so that no moment can fall between what the season does now and the next alarm.
    const now = Date.now();
    await this.advanceSeason(season, { ...sending, commandId: `${sending.commandId}-${now}` });
    const next = nextMoment((await this.states.load(season)).state, now);
    if (next !== null) await this.jobs.setAlarm(SEASON_ALARM, { season }, next);
  }

  /** A line-up may field a Moderator at one venue while they are wanted at another. */
  private async checkVenues(season: string, sending: Sending): Promise<void> {
    if (hasSeveralVenues((await this.states.load(season)).state)) await this.advanceSeason(season, sending);
  }

  /** A fixture that has not opened learns its date when it does. */
  private async passOn(season: string, fixtures: readonly number[], sending: Sending): Promise<void> {
    const { state } = await this.states.load(season);
    for (const number of fixtures) {
      const fixture = fixtureOf(state, number);
      if (!fixture || !isOpen(state, fixture)) continue;
      await this.advanceFixture(fixtureId(season, number), {
        ...sending,
        commandId: `${sending.commandId}-${number}`,
      });
    }
  }

  private async advanceSeason(id: string, sending: Sending): Promise<void> {
    await this.leagueJobs.send(new SeasonCommand(sending, id, { type: 'AdvanceSeason' }));
  }

  private async advanceFixture(id: string, sending: Sending): Promise<void> {
    await this.leagueJobs.send(new FixtureCommand(sending, id, { type: 'AdvanceFixture' }));
  }
}
