import Link from 'next/link';
import type { ReactNode } from 'react';
import { leaguePath } from '../frame/addresses';
import { PlayNow } from '../games/friendly/play-now';
import type { LeagueSummaryFragment } from '../graphql/generated/graphql';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';
import { ExampleTable } from './example-table';

const STARS = [
  'top-[12%] left-[44%] text-sm',
  'top-[7%] right-[4%] text-xl',
  'bottom-[9%] left-[47%] text-lg',
  'bottom-[14%] left-[3%] text-xs',
  'top-[16%] left-[2%] text-base',
];

interface Props {
  readonly sample: LeagueSummaryFragment | undefined;
}

/** The three things that anyone can do at once. */
export function WaysIn({ sample }: Props): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2.5">
      <div className="col-span-2 grid gap-2">
        <PlayNow />
      </div>
      <ButtonLink href="/learn" className="px-2! text-[0.95rem]">
        New here? Learn in four hands
      </ButtonLink>
      <div className="grid gap-2">
        <PlayNow rules="wordplay" variant="secondary" size="medium" className="px-2! text-[0.95rem]" />
      </div>
      <ButtonLink href={sample ? leaguePath(sample) : '/leagues'} className="px-1! text-[0.95rem]">
        {sample ? 'See a sample league' : 'See the leagues'}
      </ButtonLink>
      <ButtonLink href="/leagues/new" className="px-1! text-[0.95rem]">
        Start a league
      </ButtonLink>
    </div>
  );
}

export function Hero({ sample }: Props): ReactNode {
  return (
    <div className="night relative overflow-hidden bg-page bg-[radial-gradient(60rem_30rem_at_75%_40%,rgb(124_60_180/0.35),transparent)] text-ink [--sunken:var(--line)] [--bad:#ffa398]">
      {STARS.map((place) => (
        <Icon
          key={place}
          name="star"
          className={`absolute fill-gold stroke-none opacity-50 max-lg:hidden ${place}`}
        />
      ))}
      <div className="relative mx-auto grid max-w-xl items-center gap-x-16 gap-y-6 px-4 py-7 lg:max-w-6xl lg:grid-cols-[1fr_32rem] lg:py-20">
        <div className="max-lg:text-center lg:self-end">
          <p className="eyebrow text-gold">Wxyzaerds, the dice word game</p>
          <h1 className="mt-2 text-4xl leading-[1.05] sm:text-6xl lg:text-7xl">
            Roll the dice. <span className="block text-gold">Cast a word.</span>
          </h1>
          <p className="mt-3 text-muted sm:text-lg lg:mt-5 lg:max-w-md">
            Lay nine letter dice as a crossword. Words of wizardry score double, and bring more dice to the
            table.
          </p>
        </div>
        <div className="px-1 lg:row-span-2">
          <ExampleTable />
        </div>
        <div className="lg:max-w-md lg:self-start">
          <WaysIn sample={sample} />
          <p className="mt-3 text-sm text-muted max-lg:text-center">
            No sign-up is needed to play, to watch, or to{' '}
            <Link prefetch={false} href="/play?where=table" className="link">
              keep score with real dice
            </Link>
            .
          </p>
        </div>
      </div>
    </div>
  );
}
