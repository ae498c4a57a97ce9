import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Game, GameTypes } from '@spellkeeper/game';
import { wordListOf } from '@spellkeeper/lexicon';
import { kindOf } from '../games/game-kinds';
import { WordListStore } from '../games/word-list-store';
import { FairPlay } from '../reviews/fair-play';
import { log } from '../server/log';
import { shareLists } from '../threads/shared-lists';
import { Threads } from '../threads/threads';
import { questionFor } from './choose-move';

type Move = GameTypes['move'] | null;

/** How long a game waits for a bot's thread. A bot on a clock has at most a third of the time that is left. */
const PATIENCE_MS = 10_000;
// A thread that is late may only be indexing a large list, which is worth finishing for the next move.
const THREAD_LIMIT_MS = 120_000;
/** In characters. The bundled dictionary fits, and a list that would stall the event loop does not. */
const LARGEST_PLAIN_LIST = 1_500_000;
const NO_WORDS = wordListOf([]);

/** Chooses bots' moves. A game always gets one in time, whatever becomes of the search. */
@Injectable()
export class BotMoves {
  constructor(
    private readonly threads: Threads,
    private readonly wordLists: WordListStore,
    private readonly fairPlay: FairPlay,
  ) {}

  async choose(game: Game, seat: number, signal: AbortSignal): Promise<Move> {
    const question = questionFor(game, seat);
    // A sample league makes thousands of plain moves, each quicker than a message to a thread.
    if (game.summary.sample && !question.level) return this.plain(game, seat);
    const timeLeft = (game.summary.turn?.deadline ?? Infinity) - Date.now();
    // A deadline that has passed is mostly about to be moved, after an outage. If not, hurrying is no use.
    const patienceMs = timeLeft > 0 ? Math.min(PATIENCE_MS, timeLeft / 3) : PATIENCE_MS;
    const asked = {
      ...question,
      ...((await this.fairPlay.copiesLiveHand(game)) && { level: 'novice' as const }),
      lists: shareLists(await this.wordLists.pinned(game.created.wordLists)),
      hurryAt: Date.now() + patienceMs / 2,
    };
    const waiting = new AbortController();
    try {
      return await Promise.race([
        this.threads.run('chooseMove', asked, { lane: 'play', limitMs: THREAD_LIMIT_MS, signal }),
        sleep(patienceMs, null, waiting).then(() => Promise.reject(new Error('It ran out of time.'))),
      ]);
    } catch (error) {
      signal.throwIfAborted();
      log.warn({ err: error }, 'A bot’s search failed, so it made a plain move.');
      return this.plain(game, seat);
    } finally {
      waiting.abort();
    }
  }

  /** A simple move, made on the event loop. */
  async plain({ rules, play, created }: Game, seat: number): Promise<Move> {
    const lists = Object.entries(await this.wordLists.pinned(created.wordLists));
    const small = lists.map(([name, list]) => [
      name,
      list.text.length > LARGEST_PLAIN_LIST ? NO_WORDS : list,
    ]);
    return kindOf(rules.name, rules.version).bot(rules.view(play, seat), seat, Object.fromEntries(small));
  }
}
