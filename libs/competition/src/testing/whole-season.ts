import { fold, type Decision } from '@spellkeeper/decider';
import type { FixtureEvent, SeasonEvent } from '../events';
import { fixtureRules, type FixtureCommand } from '../fixture/decide';
import { lastCall, type Fixture, type FixtureBrief } from '../fixture/fixture';
import { openBoards } from '../mishaps/open-boards';
import type { FixtureResult } from '../result';
import { seasonRules, type SeasonCommand } from '../season/decide';
import { countingFixtures, type SeasonFixture } from '../season/season';
import { briefFor, noteInSeason } from '../season/squads';
import { RunningSeason } from './running-season';

/** The fixtures that an event asks to look at their season again. */
function woken(event: SeasonEvent): readonly number[] {
  switch (event.type) {
    case 'RoundOpened':
    case 'StartUndone':
      return event.fixtures;
    case 'FixturesScheduled':
      return event.open ? event.fixtures.map(({ number }) => number) : [];
    case 'DatesSet':
      return event.fixtures.map(({ fixture }) => fixture);
    case 'TeamWithdrew':
      return event.underWay;
    case 'TeamReinstated':
      return event.begun;
    case 'FixtureCalledOff':
    case 'FixtureRescheduled':
    case 'FixtureStruck':
    case 'FixtureRestored':
    case 'WalkoverAwarded':
    case 'WalkoverCancelled':
      return [event.fixture];
    default:
      return [];
  }
}

/** A season together with its fixtures, each under its own rules, and passing news on as the server's jobs do. */
export class WholeSeason extends RunningSeason {
  readonly fixtures = new Map<number, Fixture>();
  readonly fixtureEvents = new Map<number, FixtureEvent[]>();

  override send(command: SeasonCommand): SeasonEvent[] {
    const from = this.events.length;
    const decision = this.attempt(command);
    if (!decision.ok) throw new Error(decision.refusal.message);
    return this.events.slice(from);
  }

  /** A first result goes in board by board, so that the fixture knows it too. */
  override record(fixture: SeasonFixture, outcome: FixtureResult): SeasonEvent[] {
    if (fixture.result) return super.record(fixture, outcome);
    const from = this.events.length;
    const results = openBoards(this.fixtures.get(fixture.number)!).map((board) => ({
      board,
      verdict: board <= outcome.boardPoints.home ? ('home' as const) : ('away' as const),
      gamePoints: { home: 0, away: 0 },
    }));
    this.tell(fixture.number, { type: 'EnterResults', results, reason: 'reason' });
    return this.events.slice(from);
  }

  attempt(command: SeasonCommand): Decision<SeasonEvent> {
    const decision = seasonRules.decide(this.state, command, this.context);
    if (!decision.ok) return decision;
    this.append(decision.events);
    if (command.type === 'TransferPlayer') {
      const { rosters } = this.context;
      rosters[command.from] = rosters[command.from]!.filter((player) => player !== command.player);
      rosters[command.to] = [...new Set([...rosters[command.to]!, command.player])];
    }
    if (command.type !== 'AdvanceSeason') this.attempt({ type: 'AdvanceSeason' });
    for (const number of new Set(decision.events.flatMap(woken)))
      this.tell(number, { type: 'AdvanceFixture' });
    return decision;
  }

  tell(number: number, command: FixtureCommand): Decision<FixtureEvent> {
    const fixture = this.fixtures.get(number) ?? null;
    const decision = fixtureRules.decide(fixture, command, {
      now: this.context.now,
      outages: [],
      brief: this.brief(number),
      sidesAtBoards: [],
      gameFor: (board, attempt) => `${number}-${board}-${attempt}`,
    });
    if (!decision.ok || decision.events.length === 0) return decision;
    this.fixtures.set(number, fold(fixtureRules.evolve, fixture, decision.events)!);
    this.fixtureEvents.set(number, [...(this.fixtureEvents.get(number) ?? []), ...decision.events]);
    this.append(noteInSeason(this.state, number, decision.events));
    for (const event of decision.events) {
      if (event.type === 'FixtureDecided') this.attempt({ ...event, type: 'RecordResult', fixture: number });
      if (event.type === 'FixtureReopened')
        this.attempt({ ...event, type: 'WithdrawResult', fixture: number });
    }
    if (command.type !== 'AdvanceFixture') this.tell(number, { type: 'AdvanceFixture' });
    return decision;
  }

  brief(number: number): FixtureBrief | null {
    return briefFor(this.state, number, this.context.rosters);
  }

  passTime(until: number): this {
    this.context.now = until;
    this.send({ type: 'AdvanceSeason' });
    for (const { number } of this.open) {
      this.tell(number, { type: 'AdvanceFixture' });
      const { call, deadline } = lastCall(this.fixtures.get(number)!);
      if (deadline <= until) this.tell(number, { type: 'PassDeadline', call, deadline });
    }
    return this;
  }

  /** The first that counts between two teams, as in "AB". */
  between(pair: string): SeasonFixture {
    return countingFixtures(this.state).find(({ home, away }) => pair.includes(home) && pair.includes(away))!;
  }
}
