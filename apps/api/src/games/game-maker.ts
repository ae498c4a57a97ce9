import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { refuse, valid, type Checked, type Decision, type Refused } from '@spellkeeper/decider';
import { createGame, type Clock, type GameEvent, type GamePlan, type Seat } from '@spellkeeper/game';
import { clockSchema } from '@spellkeeper/game/schema';
import type { Transaction } from '@spellkeeper/ledger';
import { clubStream, NO_SUCH_CLUB } from '../clubs/club';
import { readOwnLists, type DictionaryChoice } from '../dictionary/own-lists';
import { isBot } from '../policy/actor';
import { kindOf } from './game-kinds';
import { gameStream } from './game-stream';
import { Seeds } from './seeds';
import { WordListStore } from './word-list-store';

/** How a game is to be played. */
export interface Terms {
  readonly rules: string;
  readonly options: unknown;
  readonly clock: Clock | null;
}

export interface NewGame extends Terms, Pick<GamePlan, 'creator' | 'board' | 'sample' | 'table'> {
  readonly seats: readonly Pick<Seat, 'side' | 'player' | 'guest'>[];
  /** The id of a club whose own lists the game pins too, as they stand now. */
  readonly club?: string | null;
  /** Passed over by a game that plays by none. */
  readonly dictionary?: DictionaryChoice | null;
  /** Only a sample's may be chosen. */
  readonly seed?: string;
}

/** Checks what a user asked for, and fills in the options that they left out. */
export function checkTerms(terms: Terms): Checked<Terms> {
  const options = kindOf(terms.rules).options.safeParse(terms.options);
  if (!options.success)
    return refuse('bad-option', options.error.issues[0]?.message ?? options.error.message);
  const clock = clockSchema.nullable().safeParse(terms.clock);
  if (!clock.success) return refuse('bad-clock', clock.error.issues[0]?.message ?? clock.error.message);
  return valid({ rules: terms.rules, options: options.data, clock: clock.data });
}

/** Creates games, each with its secret seed and pinned word lists. */
@Injectable()
export class GameMaker {
  constructor(
    private readonly seeds: Seeds,
    private readonly wordLists: WordListStore,
  ) {}

  /** Creates a game as part of another stream's command, or gives the refusal. */
  async create(transaction: Transaction, id: string, game: NewGame): Promise<Refused | null> {
    if (await transaction.read(gameStream, id)) throw new Error(`The game ${id} exists already.`);
    const decision = await this.decide(transaction, game);
    if (!decision.ok) return decision;
    transaction.append(gameStream, id, decision.events);
    return null;
  }

  async decide(transaction: Transaction, game: NewGame): Promise<Decision<GameEvent>> {
    const { creator, board, sample } = game;
    const kind = kindOf(game.rules);
    const club = game.club ? await transaction.read(clubStream, game.club) : null;
    if (game.club && !club) return NO_SUCH_CLUB;
    const terms = checkTerms(game);
    if (!terms.ok) return terms;
    if (!board && kind.withoutModerator?.(terms.value.options))
      return refuse(
        'no-moderator',
        'Those options need a neutral Moderator, and only a league board has one.',
      );
    const own =
      kind.unlistedWords &&
      game.dictionary &&
      (await readOwnLists(transaction, this.wordLists, game.dictionary));
    const wordLists = kind.wordLists(club, own?.lists);
    const seed = (sample && game.seed) || randomBytes(32).toString('hex');
    this.seeds.keep(transaction, seed);
    const plan: GamePlan = {
      // What a club adds was checked when the club took it, and counts against no limit on the terms.
      options: club && kind.atClub ? kind.atClub(terms.value.options, club) : terms.value.options,
      clock: terms.value.clock,
      wordLists: await this.wordLists.pin(wordLists, kind.openLists),
      dictionary: own?.dictionary ?? null,
      seats: game.seats.map((seat) => ({ ...seat, bot: seat.player !== null && isBot(seat.player) })),
      creator,
      board,
      circle: (!board && (game.dictionary?.id || game.club)) || null,
      sample,
      table: game.table ?? null,
    };
    return createGame(kind.rules, plan, { now: transaction.now, seed, wordLists, outages: [] });
  }
}
