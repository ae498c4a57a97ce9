import { Injectable } from '@nestjs/common';
import { at } from '@spellkeeper/decider';
import { isTyped, type Game, type GameEvent } from '@spellkeeper/game';
import { Ledger, readEvent } from '@spellkeeper/ledger';
import { handsToSolve, markHands, markRounds, reviewHand, reviewRounds } from '@spellkeeper/solver';
import type { Best, HandReview, OfferMade, RoundReview, SeatMark } from '@spellkeeper/solver';
import { wordplay, type WordplayState } from '@spellkeeper/wordplay';
import type { WxyzaerdsState } from '@spellkeeper/wxyzaerds';
import { gameStream } from '../games/game-stream';
import type { FoldedGame } from '../games/games';
import { WordListStore } from '../games/word-list-store';
import { shareLists } from '../threads/shared-lists';
import { Threads, type Errand } from '../threads/threads';
import type { Search } from './find-best';
import { Lulls } from './lulls';
import { wxyzaerdsIn } from './wxyzaerds-state';

export interface Findings {
  readonly seats: readonly SeatMark[];
  readonly hands: readonly HandReview[];
  readonly rounds: readonly RoundReview[];
}

export type Urgency = Pick<Errand, 'lane' | 'signal'>;

/** For a hand of more than nine dice. One of nine is searched until it is proved. */
const STEPS_A_HAND = 1_500_000;
// The backlog's thread gets only what the processor has to spare, so even a short search can take long.
const HAND_LIMIT_MS = 10 * 60_000;

// The host does not know its rules' types.
const wordplayIn = ({ play }: Game): WordplayState => play as WordplayState;

/** Works out what a finished game's players could have done. The same game always gives the same findings. */
@Injectable()
export class Reviewer {
  constructor(
    private readonly ledger: Ledger,
    private readonly threads: Threads,
    private readonly lulls: Lulls,
    private readonly wordLists: WordListStore,
  ) {}

  async examine({ id, game }: FoldedGame, urgency: Urgency): Promise<Findings> {
    const seats = [...game.summary.seats.keys()];
    const state = wxyzaerdsIn(game);
    if (state) {
      const hands = await this.hands(game, state, urgency);
      return { seats: seats.map((seat) => markHands(hands, seat)), hands, rounds: [] };
    }
    // At a real table nobody types the racks in.
    const hasRacks = game.rules.name === wordplay.name && !isTyped(game.summary);
    const rounds = hasRacks ? reviewRounds(wordplayIn(game), await this.offers(id)) : [];
    return { seats: seats.map((seat) => markRounds(rounds, seat)), hands: [], rounds };
  }

  /** A hand at a time, so that a long game does not keep a thread from others. */
  private async hands({ created }: Game, state: WxyzaerdsState, urgency: Urgency): Promise<HandReview[]> {
    const lists = shareLists(await this.wordLists.pinned(created.wordLists));
    const reviews: HandReview[] = [];
    for (const [place, hand] of handsToSolve(state).entries())
      reviews.push(
        reviewHand(
          at(state.sheet, place),
          hand && (await this.best({ hand, lists, steps: STEPS_A_HAND }, urgency)),
        ),
      );
    return reviews;
  }

  private best(search: Search, urgency: Urgency): Promise<Best> {
    const errand = { ...urgency, limitMs: HAND_LIMIT_MS };
    if (urgency.lane !== 'backlog') return this.threads.run('findBest', search, errand);
    const givingWay = { ...search, givesWayTo: this.threads.rightOfWay };
    return this.lulls.sparingly(() => this.threads.run('findBest', givingWay, errand), urgency.signal);
  }

  private async offers(id: string): Promise<OfferMade[]> {
    const offers: OfferMade[] = [];
    let game: Game | null = null;
    for (const stored of await this.ledger.history(gameStream, id)) {
      const event: GameEvent = readEvent(gameStream, stored);
      if (game && event.type === 'LetterOffered' && 'letter' in event)
        offers.push({ before: wordplayIn(game), letter: String(event.letter) });
      game = gameStream.evolve(game, event);
    }
    return offers;
  }
}
