import { Injectable } from '@nestjs/common';
import {
  forfeitedBy,
  seatsOn,
  SIDES,
  termsOfBoard,
  type BodyOf,
  type Fixture,
  type FixtureEvent,
} from '@spellkeeper/competition';
import { refuse, type Refused } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import { abandonGame, cancelGame, isReady } from '@spellkeeper/game';
import type { Transaction } from '@spellkeeper/ledger';
import { kindOf } from '../../games/game-kinds';
import { GameMaker } from '../../games/game-maker';
import { GameRulings } from '../../games/game-rulings';
import { gameStream } from '../../games/game-stream';
import { isBot } from '../../policy/actor';
import { placeOfFixture } from '../ids';
import { gameOptions } from './board-groups';
import { readKnown } from './surroundings';

/** A fixture as it was before the event in hand. */
export interface FixtureInHand extends Pick<Fixture, 'terms' | 'boards'> {
  readonly id: string;
  /** Null once its season no longer has it. */
  readonly league: string | null;
  readonly sampleSeed: string | null;
  /** Whether the duty has fallen to someone in one of its teams. */
  readonly unmoderated: boolean;
}

/** Keeps the games in step with their boards, within the fixture's own command. */
@Injectable()
export class BoardGames {
  constructor(
    private readonly maker: GameMaker,
    private readonly rulings: GameRulings,
  ) {}

  /** A refusal means that the event must not be stored. */
  async follow(
    transaction: Transaction,
    fixture: FixtureInHand,
    event: FixtureEvent,
  ): Promise<Refused | null> {
    if (event.type === 'BoardSeated') await this.create(transaction, fixture, event);
    if (event.type === 'BoardReseated' || event.type === 'PlayOffBoardDropped') {
      const board = fixture.boards[event.board - 1];
      await abandon(transaction, board?.game ?? null);
      if (board && event.type === 'BoardReseated' && !event.started)
        await this.create(transaction, fixture, { ...board, game: event.game });
    }
    if (event.type === 'FixtureCancelled') {
      for (const { game } of fixture.boards) await abandon(transaction, game);
    }
    if (event.type === 'BoardRuled')
      await abandon(transaction, fixture.boards[event.board - 1]?.game ?? null);
    if (event.type === 'BoardDecided' && !event.gamePoints) {
      return forfeit(transaction, fixture.boards[event.board - 1]?.game ?? null, event);
    }
    return event.type === 'GameStopped' ? this.stop(transaction, fixture, event) : null;
  }

  /** A game in play is voided rather than cancelled, so that it can still be replayed and verified. */
  private async stop(
    transaction: Transaction,
    { boards }: FixtureInHand,
    { board, game: id, reason }: BodyOf<'GameStopped'>,
  ): Promise<Refused | null> {
    const game = await readKnown(transaction, gameStream, id);
    const { status, result } = game.summary;
    if (status === 'cancelled' || result?.voided) return null;
    if (status === 'finished')
      return refuse('board-decided', `The game on board ${board} has just finished.`);
    const cancelled = cancelGame(game);
    if (cancelled.ok) {
      transaction.append(gameStream, id, cancelled.events);
      return null;
    }
    if (!boards[board - 1]?.started) return refuse('board-started', `Board ${board} has just started.`);
    return this.rulings.apply(transaction, id, {
      id: `${id}-stopped`,
      reason,
      decree: { kind: 'void-game' },
    });
  }

  private async create(
    transaction: Transaction,
    { id, league, terms, sampleSeed, unmoderated }: FixtureInHand,
    board: BodyOf<'BoardSeated'>,
  ): Promise<void> {
    if (!board.game) return;
    const { season, number } = placeOfFixture(id);
    const own = termsOfBoard(terms, board.board);
    const options = gameOptions(own);
    const seats = seatsOn(board);
    const online = terms.playedAt === 'online' || seats.some(({ player }) => isBot(player));
    const refused = await this.maker.create(transaction, board.game, {
      rules: own.game,
      options: (unmoderated && kindOf(own.game).withoutModerator?.(options)) || options,
      clock: own.clock,
      club: own.club,
      dictionary: league ? { id: league, version: terms.dictionary ?? 0 } : null,
      seats,
      table: online ? null : { dice: 'typed', rollsRequired: terms.playedAt === 'table-with-rolls' },
      creator: null,
      board: { season, fixture: id, number: board.board },
      sample: sampleSeed !== null,
      ...(sampleSeed !== null && {
        seed: sha256(`${sampleSeed}/fixture-${number}/board${board.game.slice(id.length)}`),
      }),
    });
    // The terms were checked when the organiser chose them.
    if (refused) throw new Error(refused.refusal.message);
  }
}

async function forfeit(
  transaction: Transaction,
  id: string | null,
  result: BodyOf<'BoardDecided'>,
): Promise<Refused | null> {
  if (id === null) return null;
  const game = await readKnown(transaction, gameStream, id);
  const cancelled = cancelGame(game);
  if (!cancelled.ok) return refuse('board-started', `Board ${result.board} has just started.`);
  const present = forfeitedBy(result).find((absent) =>
    game.summary.seats.filter(({ side }) => SIDES[side] === absent).every(isReady),
  );
  if (present) {
    return refuse(
      'side-ready',
      `The ${present} side is ready to play on board ${result.board}, so it cannot forfeit.`,
    );
  }
  transaction.append(gameStream, id, cancelled.events);
  return null;
}

async function abandon(transaction: Transaction, game: string | null): Promise<void> {
  if (game === null) return;
  transaction.append(gameStream, game, abandonGame(await readKnown(transaction, gameStream, game)));
}
