import { lineUpsAfter, SIDES, withSubstitute } from '@spellkeeper/competition';
import { on, type Reaction, type Rows } from '@spellkeeper/ledger';
import { NOT_DECIDED } from '../../standings/standings-rows';
import { boardId, fixtureId } from '../ids';
import { fixtureStream, seasonStream } from '../streams';
import { put, update, type CallRecord, type FixtureRecord } from './records';

/** The columns that find what is waiting for someone follow from the rest, so every change works them out again. */
function change(rows: Rows, id: string, to: (fixture: FixtureRecord) => Partial<FixtureRecord>): void {
  update(rows, 'Fixture', id, (before) => {
    const fixture = { ...before, ...to(before) };
    const unfinished = fixture.standing === 'counts' && !fixture.result;
    const call = fixture.calls.at(-1);
    const due = SIDES.filter((side) => unfinished && call && !call.closed && !call.handedIn[side]);
    return {
      ...fixture,
      onDuty: unfinished ? fixture.duty.player : null,
      awaited: due.map((side) => fixture[side]),
    };
  });
}

function changeCall(
  rows: Rows,
  id: string,
  number: number,
  to: (call: CallRecord) => Partial<CallRecord>,
): void {
  change(rows, id, ({ calls }) => ({
    calls: calls.map((call) => (call.call === number ? { ...call, ...to(call) } : call)),
  }));
}

/** What a season decides about its fixtures. */
export const scheduleRows: Reaction<Rows> = on(seasonStream, {
  FixturesScheduled(
    { division, stage, round, playOff, fixtures },
    rows,
    { id: season, stored: { position } },
  ) {
    for (const { slot, ...fixture } of fixtures) {
      put(rows, 'Fixture', {
        ...fixture,
        id: fixtureId(season, fixture.number),
        position,
        season,
        division,
        stage,
        round,
        playOff,
        standing: 'counts',
        // Until its duty is planned, which follows at once.
        duty: { team: null, player: null, reason: 'turn' },
        onDuty: null,
        calls: [],
        awaited: [],
        result: null,
        revision: 0,
      });
    }
  },
  DutiesPlanned({ duties }, rows, { id }) {
    for (const { fixture, ...duty } of duties) {
      change(rows, fixtureId(id, fixture), () => ({ duty: { ...duty, player: null } }));
    }
  },
  ModeratorAssigned: ({ type, fixture, ...duty }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ duty })),
  ResultRecorded: ({ fixture, result, revision }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ result, revision })),
  ResultWithdrawn: ({ fixture, revision }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ result: null, revision })),
  FixtureCalledOff: ({ fixture }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ standing: 'called-off' })),
  ResultSetAside: ({ fixture }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ standing: 'set-aside' })),
  FixtureStruck: ({ fixture }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), ({ result }) => ({ standing: result ? 'set-aside' : 'called-off' })),
  FixtureRestored: ({ fixture }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ standing: 'counts' })),
  WalkoverAwarded: ({ fixture, result }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ result })),
  WalkoverCancelled: ({ fixture }, rows, { id }) =>
    change(rows, fixtureId(id, fixture), () => ({ result: null })),
  StartUndone({ fixtures }, rows, { id }) {
    for (const fixture of fixtures) change(rows, fixtureId(id, fixture), () => ({ standing: 'withdrawn' }));
  },
});

/** What happens within a fixture. That a line-up was handed in is public, but its players are never copied from that event. */
export const fixtureRows: Reaction<Rows> = on(fixtureStream, {
  LineUpsCalled: ({ type, ...call }, rows, { id }) =>
    change(rows, id, ({ calls }) => ({
      calls: [
        ...calls.slice(0, call.call),
        { ...call, handedIn: { home: false, away: false }, closed: null },
      ],
    })),
  DeadlineMoved: ({ call, deadline }, rows, { id }) => changeCall(rows, id, call, () => ({ deadline })),
  LineUpHandedIn: ({ call, side }, rows, { id }) =>
    changeCall(rows, id, call, ({ handedIn }) => ({ handedIn: { ...handedIn, [side]: true } })),
  LineUpsClosed: ({ call, lineUps }, rows, { id }) => changeCall(rows, id, call, () => ({ closed: lineUps })),
  BoardSeated: ({ board, playOff, players: { home, away }, game }, rows, { id }) =>
    put(rows, 'Board', {
      id: boardId(id, board),
      fixture: id,
      number: board,
      playOff,
      home: [...home],
      away: [...away],
      game,
      games: game === null ? [] : [game],
      started: false,
      result: null,
      waiting: [...home, ...away],
      ...NOT_DECIDED,
    }),
  BoardReseated: ({ board, game, started }, rows, { id }) =>
    update(rows, 'Board', boardId(id, board), ({ home, away, games }) => ({
      game,
      games: [...new Set([...games, game])],
      started,
      result: null,
      waiting: started ? [] : [...home, ...away],
    })),
  BoardRuled: ({ board, players: { home, away } }, rows, { id }) =>
    update(rows, 'Board', boardId(id, board), () => ({
      home: [...home],
      away: [...away],
      game: null,
      started: false,
    })),
  PlayOffBoardDropped({ call, board }, rows, { id }) {
    change(rows, id, ({ calls }) => ({ calls: calls.slice(0, call) }));
    rows.remove('Board', boardId(id, board));
  },
  FixtureRestarted({ boards }, rows, { id }) {
    for (let board = 1; board <= boards; board++) rows.remove('Board', boardId(id, board));
    change(rows, id, () => ({ calls: [] }));
  },
  GameStopped: ({ board }, rows, { id }) =>
    update(rows, 'Board', boardId(id, board), () => ({ game: null, started: false })),
  PlayerSubstituted(event, rows, { id }) {
    const { board, side, seated } = event;
    change(rows, id, ({ calls }) => ({
      calls: calls.map((call) => ({ ...call, closed: lineUpsAfter(call, event) })),
    }));
    if (seated)
      update(rows, 'Board', boardId(id, board), (row) => ({ [side]: withSubstitute(row[side], event) }));
  },
  BoardStarted: ({ board }, rows, { id }) =>
    update(rows, 'Board', boardId(id, board), () => ({ started: true, waiting: [] })),
  BoardDecided: ({ board, verdict, gamePoints }, rows, { id }) =>
    update(rows, 'Board', boardId(id, board), () => ({ result: { verdict, gamePoints }, waiting: [] })),
});
