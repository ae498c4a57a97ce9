import { Injectable } from '@nestjs/common';
import type { BoardOrder } from '@spellkeeper/competition';
import { refuse, type Refused } from '@spellkeeper/decider';
import { upshotOf, type Dispute, type Ruling } from '@spellkeeper/disputes';
import type { Decree } from '@spellkeeper/game';
import type { Transaction } from '@spellkeeper/ledger';
import { GameRulings } from '../../games/game-rulings';
import { FixtureDecisions } from '../../leagues/commands/fixture-decisions';
import { fixtureStream } from '../../leagues/streams';
import { rulingId } from '../ids';

const OFF_THE_POINT = refuse('wrong-remedy', 'That ruling is not about the thing in dispute.');
const BOARD_MOVED_ON = refuse(
  'board-moved-on',
  'Since this game was voided, its board has had a substitute or a ruling of its own, or has been dropped. So the game cannot count again. To give the board the same result, enter that by hand or rule on the board.',
);

/** Carries a ruling into its game, onto its board or into its fixture's totals, within the docket's own command. */
@Injectable()
export class Enforcement {
  constructor(
    private readonly games: GameRulings,
    private readonly fixtures: FixtureDecisions,
  ) {}

  /** A refusal means that the ruling must not be stored. */
  async carryOut(
    transaction: Transaction,
    docket: string,
    dispute: Dispute,
    ruling: Ruling,
  ): Promise<Refused | null> {
    const { game, board, part } = dispute.subject;
    const idOf = (number: number): string => rulingId(docket, dispute.number, number);
    const { remedy, undone, ruling: first } = upshotOf(dispute, ruling);
    const made = { id: idOf(ruling.ruling), reason: ruling.reason };
    if (remedy.kind === 'uphold') return null;

    if (remedy.kind === 'decree') {
      if (game === null || remedy.decree.kind === 'reverse') return OFF_THE_POINT;
      if ('part' in remedy.decree && remedy.decree.part !== part) return OFF_THE_POINT;
      if (remedy.decree.kind === 'void-game' && undone && board !== null) {
        const { games = [] } = (await transaction.read(fixtureStream, docket))?.boards[board - 1] ?? {};
        if (!games.includes(game)) return BOARD_MOVED_ON;
      }
      const decree: Decree =
        ruling.remedy.kind === 'reverse'
          ? { kind: 'reverse', ruling: idOf(ruling.remedy.ruling) }
          : remedy.decree;
      return this.games.apply(transaction, game, { ...made, decree });
    }

    if (remedy.kind === 'set-totals') {
      if (game !== null || board !== null) return OFF_THE_POINT;
      const order = undone ? ({ kind: 'undo' } as const) : remedy;
      return this.fixtures.apply(transaction, docket, { type: 'RuleOnTotals', ruling: idOf(first), order });
    }

    if (game !== null || board === null) return OFF_THE_POINT;
    const order: BoardOrder = undone ? { kind: 'undo' } : remedy;
    return this.onBoard(transaction, docket, { board, order, ruling: idOf(first) }, made);
  }

  private async onBoard(
    transaction: Transaction,
    id: string,
    ruled: { readonly board: number; readonly order: BoardOrder; readonly ruling: string },
    made: { readonly id: string; readonly reason: string },
  ): Promise<Refused | null> {
    const fixture = await transaction.read(fixtureStream, id);
    const refused = await this.fixtures.apply(transaction, id, { type: 'RuleOnBoard', ...ruled });
    if (refused) return refused;
    // A game that was played only because of the ruling now reversed must not be left counting towards ratings.
    const { game, result } = fixture?.boards[ruled.board - 1] ?? {};
    if (ruled.order.kind !== 'undo' || !game || !result?.gamePoints) return null;
    return this.games.apply(transaction, game, { ...made, decree: { kind: 'void-game' } });
  }
}
