import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { gamePath, numberIn, searched, type Search } from '../../../../frame/addresses';
import { gameName, seatNames } from '../../../../games/naming';
import { GameReviewDocument } from '../../../../graphql/generated/graphql';
import { query } from '../../../../graphql/server';
import { AwaitingReview } from '../../../../review/awaiting-review';
import { HandReviews } from '../../../../review/hand-reviews';
import { RoundReviews } from '../../../../review/round-reviews';
import { SeatAccuracies } from '../../../../review/seat-accuracies';
import { ButtonLink } from '../../../../ui/button';
import { Page, PageHeading } from '../../../../ui/page';
import { Empty } from '../../../../ui/states';

export const metadata: Metadata = { title: 'Review', robots: { index: false } };

interface Props {
  readonly params: Promise<{ id: string }>;
  readonly searchParams: Search;
}

const OF_HANDS = {
  unit: 'points',
  meaning:
    'Accuracy is the points laid, as a share of the best that the same dice allowed. The best is very hard to find, so measure yourself against your last game. Re-rolls are not judged.',
};
const OF_ROUNDS = {
  unit: 'chances',
  meaning:
    'Accuracy is how often a player scored when their rack held a letter that would. It is judged with hindsight, so luck plays a part.',
};

export default async function ReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const game = (await query(GameReviewDocument, { id })).game ?? notFound();
  const { review } = game;
  const asked = (numberIn(await searched(searchParams, 'player')) ?? 0) - 1;
  const seat = game.seats[asked] ? asked : (game.viewer.seat ?? 0);
  const { unit, meaning } = game.rules === 'wordplay' ? OF_ROUNDS : OF_HANDS;
  return (
    <Page className="max-w-4xl! gap-4! max-sm:px-2">
      <PageHeading
        eyebrow="Review"
        title={gameName(game, null)}
        actions={
          <ButtonLink href={gamePath({ id })} size="small">
            Back to the game
          </ButtonLink>
        }
      >
        {game.voided && 'A ruling made this game void, so it is on nobody’s chart.'}
      </PageHeading>
      {!review ? (
        <Empty title="There is no review yet">A game has one only once it has been played to its end.</Empty>
      ) : !review.isReady ? (
        <AwaitingReview isFailing={review.isFailing} />
      ) : review.hands.length + review.rounds.length === 0 ? (
        <Empty title="There is nothing to review">
          A review needs a hand’s dice or a round’s racks, and this game has none on record.
        </Empty>
      ) : (
        <>
          <SeatAccuracies game={id} seats={review.seats} names={seatNames(game)} chosen={seat} unit={unit} />
          <p className="text-sm text-muted">{meaning}</p>
          <HandReviews hands={review.hands.filter((hand) => hand.seat === seat)} />
          <RoundReviews rounds={review.rounds} seat={seat} />
          <div className="flex flex-wrap justify-center gap-2">
            <ButtonLink href={`/play?game=${game.rules}`} variant="primary">
              Play another game
            </ButtonLink>
            {review.hands.length > 0 && <ButtonLink href="/solver">Solve any roll</ButtonLink>}
          </div>
        </>
      )}
    </Page>
  );
}
