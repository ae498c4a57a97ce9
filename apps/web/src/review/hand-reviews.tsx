import type { ReactNode } from 'react';
import type { HandReviewFragment, ReviewGap } from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';
import { Icon } from '../ui/icon';
import { count } from '../ui/wording';
import { ScoredLayout } from './scored-layout';

const GAPS: Record<ReviewGap, string> = {
  VOID: 'A ruling made this hand void, so it is not judged.',
  ROLL_NOT_RECORDED:
    'Only the layout was typed in, so the other dice are not known and this hand is not judged.',
  ROLL_IN_PLAY:
    'Dice very like these are on the table in a game between people. The best layout is back once that hand has been played.',
};

const anchorOf = ({ playOff, number }: HandReviewFragment): string =>
  `${playOff ? 'play-off' : 'hand'}-${number}`;
const nameOf = ({ playOff, number }: HandReviewFragment): string =>
  `${playOff ? 'Play-off hand' : 'Hand'} ${number}`;

/** One player's hands, each beside the best that its dice allowed. */
export function HandReviews({ hands }: { readonly hands: readonly HandReviewFragment[] }): ReactNode {
  const [worst] = hands.toSorted((one, other) => (other.missed ?? 0) - (one.missed ?? 0));
  return (
    <>
      {hands.length > 2 && !!worst?.missed && (
        <p>
          The biggest miss was {count(worst.missed, 'point')}, in{' '}
          <a href={`#${anchorOf(worst)}`} className="link">
            {nameOf(worst).toLowerCase()}
          </a>
          .
        </p>
      )}
      {hands.map((hand) => (
        <HandReview key={anchorOf(hand)} hand={hand} />
      ))}
    </>
  );
}

function HandReview({ hand }: { readonly hand: HandReviewFragment }): ReactNode {
  const { roll, played, best, missed, proved, gap, timedOut } = hand;
  return (
    <section
      id={anchorOf(hand)}
      aria-label={nameOf(hand)}
      className="felt grid grid-cols-1 gap-2 rounded-2xl p-2 sm:p-4"
    >
      <div className="flex items-center justify-between gap-2 px-1">
        <h2 className="text-xl">{nameOf(hand)}</h2>
        {missed === 0 && (
          <Badge tone="gold">
            <Icon name="tick" /> {proved ? 'Best possible' : 'Nothing better found'}
          </Badge>
        )}
        {!!missed && (
          <span className="font-semibold text-gold">
            Missed {proved ? '' : 'at least '}
            {missed}
          </span>
        )}
      </div>
      <div className={`grid grid-cols-1 gap-2 ${missed ? 'sm:grid-cols-2' : ''}`}>
        <Side title="Played" points={played.points}>
          {played.layout === '' && (
            <p className="text-sm text-muted">{timedOut ? 'Ran out of time.' : 'Passed.'}</p>
          )}
          <ScoredLayout scored={played} {...roll} />
        </Side>
        {best && !!missed && (
          <Side title={proved ? 'Best' : 'Best found'} points={best.points}>
            <ScoredLayout scored={best} {...roll} />
          </Side>
        )}
      </div>
      {gap && <p className="px-1 text-sm text-muted">{GAPS[gap]}</p>}
      {best && !proved && (
        <p className="px-1 text-sm text-muted">
          Not proved: {roll.dice.length} dice have too many layouts to try them all, so a better one may
          exist.
        </p>
      )}
    </section>
  );
}

function Side({
  title,
  points,
  children,
}: {
  title: string;
  points: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="panel content-start">
      <h3 className="flex justify-between gap-2 font-sans text-base font-semibold">
        {title} <span className="tabular-nums">{count(points, 'point')}</span>
      </h3>
      {children}
    </div>
  );
}
