import { ResolveField, Resolver } from '@nestjs/graphql';
import { accuracyOf, type HandReview, type RoundReview, type SeatMark } from '@spellkeeper/solver';
import { Games, type GameNode } from '../games/games';
import { enumValues } from '../graphql/enums';
import { FairPlay } from './fair-play';
import { ReviewJobs } from './review-jobs';
import { Reviews } from './reviews';

export const reviewEnums = { ReviewGap: enumValues(['void', 'roll-not-recorded', 'roll-in-play']) };

interface HandNode extends Omit<HandReview, 'gap'> {
  readonly gap: HandReview['gap'] | 'roll-in-play';
  readonly missed: number | null;
  readonly proved: boolean;
}

interface ReviewNode {
  readonly isReady: boolean;
  readonly isFailing: boolean;
  readonly seats: readonly (SeatMark & { readonly accuracy: number | null })[];
  readonly hands: readonly HandNode[];
  readonly rounds: readonly RoundReview[];
}

function handNode(hand: HandReview, withheld = false): HandNode {
  if (withheld && hand.best) return { ...hand, best: null, missed: null, proved: false, gap: 'roll-in-play' };
  return { ...hand, missed: hand.best && hand.best.points - hand.played.points, proved: !!hand.best?.proved };
}

@Resolver('Game')
export class ReviewResolver {
  constructor(
    private readonly games: Games,
    private readonly reviews: Reviews,
    private readonly jobs: ReviewJobs,
    private readonly fairPlay: FairPlay,
  ) {}

  @ResolveField()
  async review(node: GameNode): Promise<ReviewNode | null> {
    if (node.summary.status !== 'finished') return null;
    const folded = await this.games.whole(node);
    const review = await this.reviews.of(folded);
    if (!review) {
      const { isFailing } = await this.jobs.hurry(folded);
      return { isReady: false, isFailing, seats: [], hands: [], rounds: [] };
    }
    const { seats, hands, rounds, reviewedAt } = review;
    const rolls = hands.map(({ roll }) => roll.dice);
    const copies = await this.fairPlay.copies(folded.game, rolls, reviewedAt);
    return {
      isReady: true,
      isFailing: false,
      seats: seats.map((mark) => ({ ...mark, accuracy: accuracyOf(mark) })),
      hands: hands.map((hand, place) => handNode(hand, copies[place])),
      rounds,
    };
  }
}
