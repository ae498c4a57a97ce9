import { isDeepStrictEqual } from 'node:util';
import { fold } from '@spellkeeper/decider';
import { fixtureRules } from './fixture/decide';
import { fixtureEvents, seasonEvents } from './schema';
import { seasonRules } from './season/decide';
import { badEndings, missedMeetings } from './testing/simulation/promises';
import { simulate, type Run } from './testing/simulation/simulate';

// SEASONS=5000 tries more, and FIRST_SEED=123 SEASONS=1 repeats one.
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
const SEASONS = Number(process.env.SEASONS ?? 200);

/** Events as the ledger would give them back: through JSON, and checked against their schemas. */
function reread(catalogue, events) {
  return JSON.parse(JSON.stringify(events)).map(({ type, ...body }) => ({
    type,
    ...catalogue[type].schema.parse(body),
  }));
}

function* rebuildFaults({ state, events, context, fixtures, fixtureEvents: streams }: Run['season']) {
  const rebuilt = fold(seasonRules.evolve, null, reread(seasonEvents, events));
  if (!isDeepStrictEqual(rebuilt, state)) yield 'The season differs.';
  if (seasonRules.decide(rebuilt, { type: 'AdvanceSeason' }, context).events.length > 0) yield 'More is due.';
  for (const [number, stream] of streams) {
    const fixture = fold(fixtureRules.evolve, null, reread(fixtureEvents, stream));
    if (!isDeepStrictEqual(fixture, fixtures.get(number))) yield `Fixture ${number} differs.`;
  }
}

describe('seasons of every format, with random mishaps, changes of date and rulings', () => {
  const runs = Array.from({ length: SEASONS }, (_, index) => {
    const seed = FIRST_SEED + index;
    try {
      return simulate(seed);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.stack}`, { cause });
    }
  });
  const faults = (found: (run: Run) => Iterable<string>) =>
    runs.flatMap((run) => [...found(run)].slice(0, 1).map((fault) => `Seed ${run.seed}: ${fault}`));

  it('each end, with one champion a division or a stated reason', () => {
    expect(faults(({ season }) => (season.state.ending ? badEndings(season) : ['It does not end.']))).toEqual(
      [],
    );
  });

  it('book nobody twice, and nobody who has withdrawn', () => {
    expect(faults(({ faults }) => faults.bookings)).toEqual([]);
  });

  it('keep the rota neutral, available and stable', () => {
    expect(faults(({ faults }) => faults.rota)).toEqual([]);
  });

  it('lose no result, and no meeting of a round robin', () => {
    expect(faults(({ faults, season }) => [...faults.results, ...missedMeetings(season)])).toEqual([]);
  });

  it('are the same when folded afresh from their events, with nothing left to do', () => {
    expect(faults(({ season }) => rebuildFaults(season))).toEqual([]);
  });

  it('are the same again from the same seed', () => {
    expect(simulate(FIRST_SEED).season.events).toEqual(runs[0].season.events);
  });

  it('meet every kind of mishap, and the usual ways of ending', () => {
    const seen = new Set(
      runs.flatMap(({ upsets, season }) => [
        ...upsets,
        ...season.state.endings.map(({ reason }) => reason),
        ...[season.events, ...season.fixtureEvents.values()].flat().map(({ type }) => type),
      ]),
    );
    const wanted = `
      EnterTeamLate WithdrawTeam ReinstateTeam GivePenalty LiftPenalty UndoRound ConcedeFixture WithdrawConcession
      TransferPlayer ReplaceCaptain EnterResults ForfeitBoard ForfeitFixture AbandonGame SubstitutePlayer
      RescheduleFixture AgreeDate MoveRound NoteAway SwapDuties RecordGame ReplayBoard RuleOnBoard
      FixtureStruck FixtureRestored FixtureRestarted BoardsGivenUp ResultWithdrawn PlayOffCancelled WayOnChosen
      top-of-table won-final level final-forfeited nothing-played`;
    expect(
      wanted
        .trim()
        .split(/\s+/)
        .filter((kind) => !seen.has(kind)),
    ).toEqual([]);
  });
});
