import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import { buttonStyle } from '../ui/button-style';
import { Disclosure } from '../ui/disclosure';
import { partQuery, type SeasonPart } from './season-part';
import { isWhole, type Stretch } from './stretch';

interface Props {
  readonly stretch: Stretch;
  /** What is numbered. It is also the name that the address gives to the number. */
  readonly noun: 'round' | 'row';
  readonly title: string;
  readonly part: Partial<SeasonPart>;
  /** Whatever else each address is to say. */
  readonly more?: Record<string, number | null>;
  /** How far apart the links are, in a list too long to have one for each number. */
  readonly step?: number;
}

/** Says which part of a long list is shown, and leads to any other. Nothing if all of it is shown. */
export function StretchLinks({ stretch, noun, title, part, more, step = 1 }: Props): ReactNode {
  if (isWhole(stretch)) return null;
  const { from, to, total } = stretch;
  return (
    // The key closes it again once a link has been followed.
    <Disclosure key={from} title={`${title} ${from} to ${to} of ${total}`} summary={`Go to another ${noun}`}>
      <nav aria-label={title} className="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1.5">
        {Array.from({ length: Math.ceil(total / step) }, (_, index) => index * step + 1).map((number) => {
          const isShown = number >= from && number <= to;
          return (
            <LazyLink
              key={number}
              href={partQuery(part, { ...more, [noun]: number })}
              aria-current={isShown || undefined}
              className={buttonStyle({ size: 'small', variant: isShown ? 'primary' : 'secondary' })}
            >
              {number}
            </LazyLink>
          );
        })}
      </nav>
    </Disclosure>
  );
}
