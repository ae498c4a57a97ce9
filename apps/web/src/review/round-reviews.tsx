import type { ReactNode } from 'react';
import type { RoundReviewFragment } from '../graphql/generated/graphql';
import { Tile, TileWord } from '../ui/tile';
import { count } from '../ui/wording';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

interface Props {
  readonly rounds: readonly RoundReviewFragment[];
  readonly seat: number;
}

/** A puzzle in small tiles, which breaks between words where it can. */
function Puzzle({ shown }: { readonly shown: string }): ReactNode {
  const spelt = [...shown].map((sign) => ({ _: 'blank', ' ': 'space' })[sign] ?? sign).join(' ');
  return (
    <p
      role="img"
      aria-label={`The board: ${spelt}`}
      className="flex flex-wrap gap-x-3 gap-y-1 [--tile:1.25rem]"
    >
      {shown.split(' ').map((word, place) => (
        <span key={place} className="flex flex-wrap gap-px">
          <TileWord text={word} />
        </span>
      ))}
    </p>
  );
}

function verdictOn(misses: number): string {
  return misses === 0 ? 'No go was missed.' : `${count(misses, 'go', 'goes')} could have scored.`;
}

/** The goes at which one player held a letter that would have scored, and offered another. */
export function RoundReviews({ rounds, seat }: Props): ReactNode {
  return rounds.map(({ number, category, answer, guessers, misses }) => {
    const own = misses.filter((miss) => miss.seat === seat);
    return (
      <section key={number} className="felt grid grid-cols-1 gap-2 rounded-2xl p-3 sm:p-4">
        <h2 className="text-xl">
          Round {number}: {answer}
        </h2>
        <p className="text-sm text-muted">
          {category}. {guessers.includes(seat) ? verdictOn(own.length) : 'Not a guesser in this round.'}
        </p>
        <ul className="grid grid-cols-1 gap-2 empty:hidden">
          {own.map(({ go, shown, pips, rack, offered, scoring }) => (
            <li key={go} className="panel items-center gap-x-4 gap-y-2 sm:grid-cols-[1fr_auto]">
              <Puzzle shown={shown} />
              <p
                role="img"
                aria-label={`The rack: ${[...rack].join(' ')}`}
                className="flex gap-1 [--tile:1.9rem] sm:row-span-2"
              >
                {[...rack].map((letter, place) => (
                  <Tile key={place} letter={letter} look={scoring.includes(letter) ? undefined : 'spent'} />
                ))}
              </p>
              <p className="text-sm">
                Threw {pips} and offered {offered}. <strong>{EITHER.format([...scoring])}</strong> would have
                scored.
              </p>
            </li>
          ))}
        </ul>
      </section>
    );
  });
}
