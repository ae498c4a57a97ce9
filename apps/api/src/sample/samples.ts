import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { at } from '@spellkeeper/decider';
import { Names } from '../accounts/names';
import { BotPace } from '../games/bot-pace';
import { LeagueCommand } from '../leagues/commands/league-command';
import { SeasonCommand } from '../leagues/commands/season-command';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import { SeasonNews } from '../leagues/records/season-news';
import { Seasons } from '../leagues/records/seasons';
import type { Sending } from '../ledger/ledger-command';
import { newId } from '../ledger/new-id';
import { botActor, SYSTEM } from '../policy/actor';
import { CreateSample, SAMPLE_ORGANISER, type SamplePlan } from './create-sample';

export const DEMO_ID = 'demo';
// Four boards often end level, so with no draws there is soon a play-off to look at.
export const DEMO = {
  name: 'The Lantern League',
  teams: 8,
  boardGroups: [{ boards: 4 }],
  drawsAllowed: false,
};
// A newcomer's first look should find a table with results in it.
const HURRIED_ROUNDS = 2;

export interface SampleProgress {
  readonly fixtures: number;
  readonly finished: number;
}

/** A season's fixtures and games, with teams by name. */
export interface SampleRecord {
  readonly fixtures: readonly {
    readonly round: number;
    readonly home: string;
    readonly away: string;
    /** Null where the duty fell to the organiser. */
    readonly moderatorTeam: string | null;
    readonly playOff: boolean;
  }[];
  readonly games: readonly string[];
}

function asOrganiser(commandId: string): Sending {
  return { actor: botActor(SAMPLE_ORGANISER), commandId };
}

/** Sets sample leagues going. From there the usual jobs play them. */
@Injectable()
export class Samples {
  constructor(
    private readonly commands: CommandBus,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
    private readonly news: SeasonNews,
    private readonly names: Names,
    private readonly pace: BotPace,
  ) {}

  /**
   * The demo's id is fixed, so it is loaded once however often, and by however many instances, this is called.
   * If its season has ended it gets another, but only at a start or when a visitor asks, so that an idle server's ledger stops growing.
   */
  async loadDemo(): Promise<void> {
    const ended = await this.seasonToFollow();
    if (ended) {
      const adding = asOrganiser(`follow-sample-${ended}`);
      const added = await this.commands.execute(new LeagueCommand(adding, DEMO_ID, { type: 'AddSeason' }));
      if (!added.ok) throw new Error(added.refusal.message);
    }
    const season = await this.begin(DEMO_ID, { ...DEMO, seed: newId() });
    for (const { id, round } of await this.fixtures.ofSeason(season)) {
      if (round <= HURRIED_ROUNDS) this.pace.hurry(id);
      else this.pace.linger(id);
    }
  }

  /** The id of the demo's last season, if that has ended and the demo is not hidden. */
  async seasonToFollow(): Promise<string | null> {
    const [last] = await this.seasons.ofLeague(DEMO_ID);
    return last?.ending && !(await this.leagues.load(DEMO_ID)).hidden ? last.id : null;
  }

  /** Gives the season's id. Both steps can be repeated, so a call that was cut short is finished by the next. */
  async begin(league: string, plan: SamplePlan): Promise<string> {
    const creating = { actor: SYSTEM, commandId: `create-sample-${league}` };
    const created = await this.commands.execute(
      new CreateSample(creating, league, { type: 'CreateSample', ...plan }),
    );
    if (!created.ok) throw new Error(created.refusal.message);
    const { id: season, started: hasStarted } = at(await this.seasons.ofLeague(league), 0);
    if (hasStarted) return season;
    const starting = asOrganiser(`start-sample-${season}`);
    const started = await this.commands.execute(new SeasonCommand(starting, season, { type: 'StartSeason' }));
    if (!started.ok) throw new Error(started.refusal.message);
    return season;
  }

  async untilEnded(season: string, onProgress: (progress: SampleProgress) => void): Promise<void> {
    for await (const changes of this.news.follow(season, 0)) {
      const events = changes.map(({ event }) => event);
      if (events.includes('ResultRecorded')) {
        const fixtures = await this.fixtures.ofSeason(season);
        onProgress({ fixtures: fixtures.length, finished: fixtures.filter(({ result }) => result).length });
      }
      if (events.includes('SeasonEnded')) return;
    }
  }

  async record(season: string): Promise<SampleRecord> {
    const played = await this.fixtures.ofSeason(season);
    const boards = await Promise.all(played.map(({ id }) => this.fixtures.boards(id)));
    const fixtures = played.map(async ({ round, home, away, duty, playOff }) => ({
      round,
      home: await this.names.load(home),
      away: await this.names.load(away),
      moderatorTeam: duty.team && (await this.names.load(duty.team)),
      playOff,
    }));
    return { fixtures: await Promise.all(fixtures), games: boards.flat().flatMap(({ game }) => game ?? []) };
  }
}
