import {
  differ,
  formatPoints,
  hasTotalsAlone,
  isOpen,
  nextRound,
  SIDES,
  type Fixture,
  type FixtureResult,
  type Side,
} from '@spellkeeper/competition';
import { at, refuse, type Refused } from '@spellkeeper/decider';
import { refuseAt } from '@spellkeeper/sheets';
import type { FixtureDecisions, FixtureOrder } from '../leagues/commands/fixture-decisions';
import { readKnown, readSurroundings } from '../leagues/commands/surroundings';
import { fixtureId } from '../leagues/ids';
import { rolesInFixture } from '../leagues/roles';
import { fixtureStream } from '../leagues/streams';
import { forbids } from '../policy/policy';
import type { Matched } from './date-import';
import { hasResult, titleOf } from './fixture-rows';
import { blame, type Importing } from './importing';
import {
  agrees,
  isByBoards,
  reportedResult,
  type ReportedBoard,
  type ReportedResult,
} from './reported-result';
import type { SeasonInHand } from './season-in-hand';
import { Seats } from './seats';

const ON_RECORD = refuse(
  'result-differs',
  'The site has another result for this, which only a ruling can change.',
);

/** Enters a file's results, with the commands that an official and the jobs behind them would send one at a time. */
export class ResultImport {
  private keptReason: string | null = null;
  private readonly seats: Seats;

  constructor(
    private readonly importing: Importing,
    private readonly season: SeasonInHand,
    private readonly fixtures: FixtureDecisions,
  ) {
    this.seats = new Seats(importing);
  }

  private get reason(): string {
    return (this.keptReason ??= this.importing.transaction.keepProse('Imported from a file.'));
  }

  /** Asked for together, the fixtures' streams cost one query. */
  async readAhead(matched: readonly Matched[]): Promise<void> {
    const ids = matched.flatMap(({ row, fixture }) =>
      hasResult(row) ? fixtureId(this.season.id, fixture.number) : [],
    );
    await Promise.all(ids.map((id) => this.importing.transaction.read(fixtureStream, id)));
  }

  async enter(matched: Matched): Promise<Refused | null> {
    const { report, transaction } = this.importing;
    const read = reportedResult(matched, this.season.state.settings);
    if (!read.ok || !read.value) return read.ok ? null : read;
    const reported = read.value;
    const { fixture: listed, row } = matched;
    const id = fixtureId(this.season.id, listed.number);
    const fixture = await transaction.read(fixtureStream, id);

    const differing = reported.boards.filter(({ board, result }) =>
      differ(result, fixture?.boards[board - 1]?.result ?? null),
    );
    const hasBoards = !listed.walkover && (fixture?.boards.length ?? 0) > 0;
    const recorded = listed.walkover ? listed.result : fixture?.result;
    const isKnown =
      hasBoards && reported.boards.length > 0
        ? differing.length === 0
        : recorded && agrees(recorded, reported);
    const gainsBoards = fixture && hasTotalsAlone(fixture) && reported.whole && isByBoards(reported);
    if (isKnown && !gainsBoards) return null;
    if (listed.walkover || listed.standing !== 'counts') return blame(reported, ON_RECORD);
    if (!reported.whole && !hasBoards) {
      report.note(`${titleOf(row)} has results for only some of its boards, so they are passed over.`);
      return null;
    }

    const barred =
      (await this.open(matched, id)) ??
      (gainsBoards ? await this.send(id, { type: 'EnterResults', totals: null, reason: this.reason }) : null);
    if (barred) return blame(reported, barred);
    const refused = await this.decide(id, reported, differing, titleOf(row));
    if (refused) return refused;
    await this.send(id, { type: 'AdvanceFixture' });
    const { result, revision } = await readKnown(transaction, fixtureStream, id);
    if (result) await this.season.send({ type: 'RecordResult', fixture: listed.number, revision, result });
    const names = row.home === listed.home ? row.names : { home: row.names.away, away: row.names.home };
    const replaced = recorded ? `, in place of ${isKnown ? 'its totals alone' : describe(recorded)}` : '';
    report.counts.results++;
    report.add(
      'results',
      `${names.home} v ${names.away}`,
      `Round ${listed.round}: ${describe(result)}${replaced}.`,
    );
    return null;
  }

  /** Opens its round, and any before it, and then the fixture. */
  private async open({ fixture }: Matched, id: string): Promise<Refused | null> {
    const { transaction, actor } = this.importing;
    const { division } = fixture;
    while (!isOpen(this.season.state, fixture)) {
      const round = nextRound(this.season.state, division)?.number ?? fixture.round;
      const refused = await this.season.send({ type: 'OpenRound', division, round });
      if (refused) return refused;
    }
    const around = await readSurroundings(transaction, id);
    const forbidden = around && forbids('EnterResults', actor, rolesInFixture(around, actor));
    if (forbidden) return forbidden;
    const state = await transaction.read(fixtureStream, id);
    return state && !state.cancelled ? null : this.send(id, { type: 'AdvanceFixture' });
  }

  private async decide(
    id: string,
    reported: ReportedResult,
    boards: readonly ReportedBoard[],
    title: string,
  ): Promise<Refused | null> {
    const { transaction, report } = this.importing;
    const { reason } = this;
    const fixture = await readKnown(transaction, fixtureStream, id);
    const { whole } = reported;
    if (whole && !isByBoards(reported)) {
      if (reported.boards.length > 0) report.note(`${title} is entered as totals, without its boards.`);
      const absent = SIDES.filter((side) => whole.byForfeit && side !== whole.verdict);
      const forfeits = absent.length > 0 && !fixture.result;
      const refused = forfeits
        ? ((await this.handIn(id, fixture, [])) ??
          (await this.send(id, { type: 'ForfeitFixture', absent, reason })))
        : await this.send(id, { type: 'EnterResults', totals: whole, reason });
      return refused && blame(reported, refused);
    }

    // A play-off board is called only once those before it have ended level.
    for (let left = boards; left.length > 0;) {
      const state = await readKnown(transaction, fixtureStream, id);
      const called = state.calls.flatMap((call) => call.boards.map(({ board }) => board));
      const now = left.filter(({ board }) => called.includes(board));
      const next = at(now.length > 0 ? now : left, 0);
      if (now.length === 0)
        return refuseAt(
          next,
          `this fixture has no board ${next.board}. Check the number of boards in the season’s settings.`,
        );
      const results = now.map(({ board, result }) => ({ board, ...result }));
      const refused =
        (await this.handIn(id, state, now)) ??
        (await this.send(id, { type: 'EnterResults', results, reason }));
      if (refused)
        return blame(
          now.find(({ board }) => new RegExp(`board ${board}\\b`, 'i').test(refused.refusal.message)) ?? next,
          refused,
        );
      left = left.filter((board) => !now.includes(board));
      if (left.length > 0) await this.send(id, { type: 'AdvanceFixture' });
    }
    return null;
  }

  /** Left open, a line-up would be filled from the roster, and so name people who may not have played. */
  private async handIn(
    id: string,
    { calls, teams, terms }: Fixture,
    boards: readonly ReportedBoard[],
  ): Promise<Refused | null> {
    const call = at(calls, calls.length - 1);
    for (const side of call.closed ? [] : SIDES) {
      const lineUp: string[][] = [];
      for (const { board, playersASide } of call.boards) {
        const cell = boards.find((reported) => reported.board === board)?.players[side];
        const roster = this.season.context.rosters[teams[side]] ?? [];
        lineUp.push(
          terms.individual
            ? roster.slice(0, 1)
            : await this.seats.players(teams[side], roster, cell, playersASide),
        );
      }
      if (call.handedIn[side] && lineUp.flat().length === 0) continue;
      const refused = await this.send(id, {
        type: 'HandInLineUp',
        call: call.call,
        side,
        lineUp,
        by: this.importing.actor.id,
      });
      if (refused) return refused;
    }
    return null;
  }

  private async send(id: string, order: FixtureOrder): Promise<Refused | null> {
    const refused = await this.fixtures.apply(this.importing.transaction, id, order);
    if (!refused) await this.season.catchUp();
    return refused;
  }
}

function describe(result: FixtureResult | null): string {
  if (!result) return 'not yet decided';
  const { boardPoints, gamePoints, byForfeit } = result;
  const pair = (points: Readonly<Record<Side, number>>): string =>
    SIDES.map((side) => formatPoints(points[side])).join('–');
  if (byForfeit) return `${pair(boardPoints)} by forfeit`;
  return pair(boardPoints) + (gamePoints.home || gamePoints.away ? ` (${pair(gamePoints)})` : '');
}
