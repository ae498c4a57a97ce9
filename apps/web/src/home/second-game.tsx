import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import { ButtonLink } from '../ui/button';
import { TileWord } from '../ui/tile';

export function SecondGame(): ReactNode {
  return (
    <section className="felt grid items-center gap-x-10 gap-y-5 rounded-3xl p-5 sm:p-8 md:grid-cols-2">
      <div aria-hidden className="grid justify-items-center gap-1.5 [--tile:2.1rem] lg:[--tile:3.25rem]">
        {['CR_ST_L', 'B_LL'].map((word) => (
          <span key={word} className="flex gap-1">
            <TileWord text={word} />
          </span>
        ))}
      </div>
      <div className="grid gap-3 md:justify-items-start">
        <h2 className="text-3xl">Or guess at Wordplay</h2>
        <p className="text-muted">
          One of you hides a phrase. The rest throw a die and offer their tiles, and each that fits scores the
          throw.{' '}
          <LazyLink href="/rules/wordplay" className="link">
            Learn Wordplay
          </LazyLink>
        </p>
        <ButtonLink href="/play?game=wordplay" variant="primary">
          Set up a game
        </ButtonLink>
      </div>
    </section>
  );
}
