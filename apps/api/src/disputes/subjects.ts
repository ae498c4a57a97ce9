import { Injectable } from '@nestjs/common';
import { hasTotalsAlone, SIDES } from '@spellkeeper/competition';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { Subject } from '@spellkeeper/disputes';
import { partsOf, type Game } from '@spellkeeper/game';
import { Ledger } from '@spellkeeper/ledger';
import { GameRulings } from '../games/game-rulings';
import { gameStream, NO_SUCH_GAME } from '../games/game-stream';
import { placeOfBoard } from '../leagues/ids';
import { fixtureStream } from '../leagues/streams';
import { docketOf } from './ids';

/** A subject as someone names it: a fixture's totals, a board, or a game with perhaps a part or a step. */
export interface NamedSubject {
  readonly fixtureId?: string | null;
  readonly boardId?: string | null;
  readonly gameId?: string | null;
  readonly part?: string | null;
  readonly step?: number | null;
}

export interface FoundSubject {
  readonly subject: Subject;
  /** Those seated there. */
  readonly players: readonly string[];
}

const BAD_SUBJECT = refuse('bad-subject', 'Name a fixture, a board, or a game with any part or step of it.');

export function docketOfSubject({ fixtureId, boardId, gameId }: NamedSubject): string {
  return fixtureId ?? docketOf(gameId ?? boardId ?? '');
}

function wasPlayed(game: Game | null): game is Game {
  return game?.summary.status === 'playing' || game?.summary.status === 'finished';
}

/** Finds the thing that a dispute or a ruling is about. */
@Injectable()
export class Subjects {
  constructor(
    private readonly ledger: Ledger,
    private readonly rulings: GameRulings,
  ) {}

  async find(named: NamedSubject): Promise<Checked<FoundSubject>> {
    const { fixtureId, boardId, gameId, part = null, step = null } = named;
    if ([fixtureId, boardId, gameId].filter((id) => id != null).length !== 1) return BAD_SUBJECT;
    if (gameId) return this.inGame(gameId, part, step);
    if (part !== null || step !== null) return BAD_SUBJECT;
    return boardId ? this.onBoard(boardId) : this.inTotals(fixtureId ?? '');
  }

  private async inTotals(id: string): Promise<Checked<FoundSubject>> {
    const { state: fixture } = await this.ledger.read(fixtureStream, id);
    if (!fixture || !hasTotalsAlone(fixture))
      return refuse('no-totals', 'This fixture was not entered as totals. Name one of its boards.');
    return valid({ subject: { board: null, game: null, part: null, step: null }, players: [] });
  }

  private async inGame(
    id: string,
    named: string | null,
    step: number | null,
  ): Promise<Checked<FoundSubject>> {
    const { state: game, version } = await this.ledger.read(gameStream, id);
    if (!game) return NO_SUCH_GAME;
    if (!wasPlayed(game)) return refuse('not-played', 'Nothing has been played in this game.');
    if (step !== null && (step < 1 || step > version)) {
      return refuse('no-such-step', `This game has steps 1 to ${version}.`);
    }
    const part = step === null ? named : await this.rulings.partAt(id, step);
    if (named !== null && (named !== part || !partsOf(game).some(({ id }) => id === part))) {
      return refuse('no-such-part', `There is no such ${game.rules.rulings.partNoun} there.`);
    }
    const { board, seats } = game.summary;
    const subject = { board: board?.number ?? null, game: id, part, step };
    return valid({ subject, players: seats.flatMap(({ player }) => player ?? []) });
  }

  private async onBoard(id: string): Promise<Checked<FoundSubject>> {
    const place = placeOfBoard(id);
    const fixture = place && (await this.ledger.read(fixtureStream, place.fixture)).state;
    const board = fixture?.boards.find(({ board }) => board === place?.board);
    if (!board) return refuse('no-such-board', 'There is no such board.');
    if (board.game && wasPlayed((await this.ledger.read(gameStream, board.game)).state)) {
      return this.inGame(board.game, null, null);
    }
    if (!board.result) return refuse('not-played', `Board ${board.board} has not started.`);
    const subject = { board: board.board, game: null, part: null, step: null };
    return valid({ subject, players: SIDES.flatMap((side) => board.players[side]) });
  }
}
