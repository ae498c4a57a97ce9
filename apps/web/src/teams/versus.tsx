import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Crest } from './crest';

interface Side {
  readonly name: string;
  /** Its name as it is to be shown, if that is more than text. */
  readonly title?: ReactNode;
  readonly notes?: ReactNode;
}

interface Props {
  readonly sides: readonly Side[];
  /** Null until there is one. */
  readonly score: string | null;
  readonly state: ReactNode;
}

/** Two sides facing each other across the cloth. On a phone their names go under the score, to have half the width each. */
export function Versus({ sides, score, state }: Props): ReactNode {
  return (
    <div className="felt grid grid-cols-2 grid-rows-[auto_1fr] gap-x-3 gap-y-2 rounded-3xl px-3 py-6 text-center sm:grid-cols-[1fr_auto_1fr] sm:gap-x-8 sm:p-8">
      {sides.map((side, place) => (
        <div
          key={place}
          className={clsx(
            'row-[1/3] grid min-w-0 grid-rows-subgrid items-start justify-items-center',
            place === 0 ? 'col-[1]' : 'col-[2] sm:col-[3]',
          )}
        >
          <Crest
            of={side}
            className={clsx(
              '[--crest:3rem] sm:[--crest:4.5rem]',
              place === 0 ? 'max-sm:mr-10' : 'max-sm:ml-10',
            )}
          />
          <div className="grid justify-items-center gap-2">
            <p className="font-display text-[0.9375rem] leading-tight font-semibold text-balance wrap-anywhere sm:text-2xl">
              {side.title ?? side.name}
            </p>
            {side.notes}
          </div>
        </div>
      ))}
      <div
        role="status"
        aria-label="Fixture score"
        className="col-[1/3] row-[1] max-w-min justify-self-center sm:col-[2] sm:row-[1/3] sm:pt-3"
      >
        <p className="min-w-28 text-3xl font-bold tracking-tight whitespace-nowrap sm:text-6xl">
          {score ?? <span className="text-gold">v</span>}
        </p>
        <p className="mt-1 text-sm text-muted">{state}</p>
      </div>
    </div>
  );
}
