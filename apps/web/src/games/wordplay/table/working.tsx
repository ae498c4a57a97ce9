import { at } from '@spellkeeper/decider';
import type { FinishedRound, Offer, OpenRound } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { count, figure } from '../../../ui/wording';

function ruleFor({ letter, tiles, squares, points }: Offer, shown: string): string {
  const placed = squares.length;
  if (placed === 0) {
    const cause = shown.includes(letter)
      ? `Every ${letter} was already on the board`
      : `The puzzle has no ${letter}`;
    return `${cause}, so nothing is scored and the turn passes on.`;
  }
  const spare =
    tiles > placed ? ` ${count(tiles - placed, 'spare tile lies', 'spare tiles lie')} face up.` : '';
  return `Each tile placed scores the throw: ${placed} × ${points / placed} = ${points}.${spare}`;
}

/** The rule behind the latest offer's score. */
export function OfferWorking({ round: { offers, shown } }: { readonly round: OpenRound }): ReactNode {
  const offer = offers.at(-1);
  return offer && <p className="px-1 text-sm text-gold">{ruleFor(offer, shown)}</p>;
}

interface Props {
  readonly round: FinishedRound;
  readonly offers: readonly Offer[];
  readonly names: readonly string[];
}

/** Each guesser's score in a round, hit by hit. */
export function RoundWorking({ round: { guessers, points }, offers, names }: Props): ReactNode {
  return (
    <section aria-label="The scores, worked out" className="panel gap-1.5 text-sm">
      <h3 className="eyebrow">Tiles placed × the throw</h3>
      <ul className="grid grid-cols-1 gap-1.5">
        {guessers.map((seat) => {
          const hits = offers.filter((offer) => offer.seat === seat && offer.points > 0);
          const terms = hits.map(
            ({ letter, squares, points: scored }) =>
              `${letter}\u00a0${squares.length}×${scored / squares.length}`,
          );
          return (
            <li key={seat} className="flex items-baseline gap-2">
              <span className="max-w-1/3 shrink-0 truncate font-semibold">{names[seat]}</span>{' '}
              <span className="min-w-0 flex-1 text-muted">{terms.join(' + ') || 'No tile placed'}</span>{' '}
              <span className="shrink-0 font-bold text-gold tabular-nums">= {figure(at(points, seat))}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
