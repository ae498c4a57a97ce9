import { fold } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import type { FixtureResult } from '../result';
import { seasonRules, type SeasonCommand } from '../season/decide';
import { isOpen, unfinishedFixtures, type Season, type SeasonFixture } from '../season/season';
import { createSeason } from '../season/set-up';
import type { Settings } from '../season/settings';
import { rowsOf } from '../season/tables';
import { result } from './results';
import { SETTINGS } from './settings';

export interface Plan {
  /** One letter for each team, with a space between divisions. Team A's players are A1, A2 and so on. */
  readonly teams: string;
  readonly members?: number;
  readonly settings?: Partial<Settings>;
  readonly clubOf?: (team: string) => string;
}

export const TEAM_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A season in memory, which proceeds after each command as the server's jobs would make it. */
export class RunningSeason {
  readonly events: SeasonEvent[] = [];
  readonly context: { now: number; organiser: string; lotsSeed: string; rosters: Record<string, string[]> };
  state!: Season;

  constructor({ teams, members = 4, settings, clubOf = (team) => team }: Plan) {
    const roster = (team: string) => Array.from({ length: members }, (_, index) => `${team}${index + 1}`);
    const entrants = teams
      .split(' ')
      .flatMap((letters, index) =>
        [...letters].map((team) => ({ team, club: clubOf(team), division: index + 1 })),
      );
    const rosters = Object.fromEntries(entrants.map(({ team }) => [team, roster(team)]));
    this.context = { now: 0, organiser: 'organiser', lotsSeed: 'seed', rosters };
    const created = createSeason({
      league: 'league',
      number: 1,
      settings: { ...SETTINGS, ...settings },
      entrants,
      lotsSeed: this.context.lotsSeed,
    });
    if (!created.ok) throw new Error(created.refusal.message);
    this.append(created.events);
  }

  get open(): SeasonFixture[] {
    return unfinishedFixtures(this.state).filter((fixture) => isOpen(this.state, fixture));
  }

  get table() {
    return rowsOf(this.state, { division: 1, stage: 1, group: 1 });
  }

  start(): this {
    this.send({ type: 'StartSeason' });
    return this;
  }

  /** Returns the events of the command and of all that followed from it. */
  send(command: SeasonCommand): SeasonEvent[] {
    return [...this.decide(command), ...this.decide({ type: 'AdvanceSeason' })];
  }

  record(fixture: SeasonFixture, outcome: FixtureResult): SeasonEvent[] {
    return this.send({
      type: 'RecordResult',
      fixture: fixture.number,
      revision: fixture.revision + 1,
      result: outcome,
    });
  }

  /** Records, or revises, the latest fixture between two teams, with the board points of each. */
  score(pair: string, first: number, second: number, { playOff = false } = {}): SeasonEvent[] {
    const fixture = this.state.fixtures.findLast(
      (fixture) => pair.includes(fixture.home) && pair.includes(fixture.away) && fixture.playOff === playOff,
    )!;
    return this.record(fixture, fixture.home === pair[0] ? result(first, second) : result(second, first));
  }

  /** Plays every ordinary fixture. Those named, winner first, end 3 to 1, and the rest are drawn. */
  playRounds(...wins: string[]): this {
    for (let fixture = this.open[0]; fixture && !fixture.playOff; fixture = this.open[0]) {
      const { home, away } = fixture;
      const points = wins.includes(home + away) ? 3 : wins.includes(away + home) ? 1 : 2;
      this.record(fixture, result(points, 4 - points));
    }
    return this;
  }

  append(events: readonly SeasonEvent[]): void {
    this.events.push(...events);
    this.state = fold(seasonRules.evolve, this.state ?? null, events)!;
  }

  private decide(command: SeasonCommand): readonly SeasonEvent[] {
    const decision = seasonRules.decide(this.state ?? null, command, this.context);
    if (!decision.ok) throw new Error(decision.refusal.message);
    this.append(decision.events);
    return decision.events;
  }
}
