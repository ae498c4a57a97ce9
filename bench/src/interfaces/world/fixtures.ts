import { inRosterOrder, SIDES, type Side } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { Ledger, Turnstile } from '@spellkeeper/ledger';
import { DocketCommand } from '../../../../apps/api/src/disputes/commands/docket-command';
import {
  FixtureCommand,
  type FixtureRequest,
} from '../../../../apps/api/src/leagues/commands/fixture-command';
import { SeasonCommand } from '../../../../apps/api/src/leagues/commands/season-command';
import { readSurroundings, type Surroundings } from '../../../../apps/api/src/leagues/commands/surroundings';
import { placeOfFixture } from '../../../../apps/api/src/leagues/ids';
import { fixtureStream } from '../../../../apps/api/src/leagues/streams';
import { joinGame, playGame } from './games';
import type { Hands } from './hands';

/** How far a fixture gets. */
export type Progress = 'called' | 'playing' | 'provisional' | 'final';

const ONE_DISPUTE_IN = 25;
const MOVES_OF_A_GAME_IN_PLAY = 5;

// Hundreds of fixtures that all add to their season at once would only race each other.
const seasonTurns = new Turnstile();

/** Does what a fixture's people do, and what the jobs would do after each step. */
export class FixturePlay {
  private readonly season: string;
  private readonly number: number;

  /** `key` names its draws. */
  constructor(
    private readonly hands: Hands,
    private readonly id: string,
    private readonly key: string,
  ) {
    ({ season: this.season, number: this.number } = placeOfFixture(id));
  }

  async play(progress: Progress): Promise<void> {
    await this.hands.send(FixtureCommand, null, this.id, { type: 'AdvanceFixture' });
    if (progress === 'called') return;
    const around = await this.surroundings();
    // A fixture that may not be drawn calls for line-ups again.
    do await this.playBoards(around, progress === 'playing');
    while (progress !== 'playing' && !(await this.hands.read(fixtureStream, this.id)).result);
    if (progress === 'playing') return;

    const { result, revision } = await this.hands.read(fixtureStream, this.id);
    if (!result) return;
    const request = { type: 'RecordResult', fixture: this.number, revision, result } as const;
    await seasonTurns.pass(this.season, () => this.hands.send(SeasonCommand, null, this.season, request));
    await this.hands.send(DocketCommand, null, this.id, { type: 'AdvanceDocket' });
    if (this.hands.chance.below(`${this.key}/dispute`, ONE_DISPUTE_IN) === 0) await this.dispute(around);
    if (progress === 'provisional') return;
    for (const side of SIDES)
      await this.hands.send(DocketCommand, captainOf(around, side), this.id, {
        type: 'ConfirmResult',
        revision,
      });
  }

  private async playBoards(around: Surroundings, leaveInPlay: boolean): Promise<void> {
    const { hands, id } = this;
    const { calls } = await hands.read(fixtureStream, id);
    const call = calls.length - 1;
    for (const side of SIDES) {
      const squad = hands.chance.shuffle(`${this.key}/${side}`, around.brief?.squads[side] ?? []);
      const lineUp = inRosterOrder(at(calls, call), squad);
      await this.tell({ type: 'HandInLineUp', call, side, lineUp }, captainOf(around, side));
    }
    await this.tell({ type: 'AdvanceFixture' });
    const { boards } = await hands.read(fixtureStream, id);
    for (const { board, game, players, result } of boards) {
      if (!game || result) continue;
      await joinGame(hands, game, [...players.home, ...players.away]);
      await this.tell({ type: 'NoteBoardStart', board });
      await playGame(hands, game, leaveInPlay ? MOVES_OF_A_GAME_IN_PLAY : Infinity);
      if (!leaveInPlay) await hands.send(FixtureCommand, null, id, { type: 'RecordGame', board });
    }
    if (!leaveInPlay) await hands.send(FixtureCommand, null, id, { type: 'AdvanceFixture' });
  }

  private async dispute(around: Surroundings): Promise<void> {
    const { hands, id } = this;
    const subject = { gameId: at((await hands.read(fixtureStream, id)).boards, 0).game };
    const reason = 'The score looks wrong to us.';
    await hands.send(DocketCommand, captainOf(around, 'home'), id, { type: 'RaiseDispute', subject, reason });
    await hands.send(DocketCommand, captainOf(around, 'away'), id, {
      type: 'AnswerDispute',
      dispute: 1,
      reason: 'We make it the same as the sheet.',
    });
    await hands.send(DocketCommand, around.moderator ?? around.organiser, id, {
      type: 'MakeRuling',
      dispute: 1,
      remedy: { kind: 'uphold' },
      reason: 'The sheet adds up.',
    });
  }

  /** For the commands that may add to the season too. */
  private tell(request: FixtureRequest, player: string | null = null): Promise<unknown> {
    const send = (): Promise<unknown> => this.hands.send(FixtureCommand, player, this.id, request);
    return player === null ? seasonTurns.pass(this.season, send) : send();
  }

  private async surroundings(): Promise<Surroundings> {
    const ledger = this.hands.application.get(Ledger);
    const around = await readSurroundings(
      { read: async (type, id) => (await ledger.read(type, id, 1)).state },
      this.id,
    );
    if (!around) throw new Error(`There is no fixture ${this.id}.`);
    return around;
  }
}

function captainOf({ teams }: Surroundings, side: Side): string {
  return at(teams[side].roster, 0);
}
