import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { DisputeDetailFragment } from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';
import { LocalTime } from '../ui/local-time';
import { ReverseRuling } from './ruling-form';

export function Quotation({ children }: { readonly children: string }): ReactNode {
  return (
    <blockquote className="border-l-2 border-gold pl-3 whitespace-pre-line wrap-anywhere">
      {children}
    </blockquote>
  );
}

/** All that has happened in a dispute, oldest first. */
export function Story({
  dispute: { id, story, viewerCapacity },
}: {
  readonly dispute: DisputeDetailFragment;
}): ReactNode {
  return (
    <ol className="divide-y">
      {story.map(({ at, summary, words, order, ruling }, index) => (
        <li
          key={index}
          id={index === story.length - 1 ? 'latest' : undefined}
          className="grid grid-cols-1 gap-2 py-3 first:pt-0 last:pb-0"
        >
          <p className="wrap-anywhere">
            <span className="block text-xs text-muted">
              <LocalTime at={at} />
            </span>
            <span className="font-medium">{summary}</span> {ruling?.isReversed && <Badge>Reversed</Badge>}
          </p>
          {order && (
            <p
              className={clsx(
                'rounded-xl bg-sunken px-3 py-2 wrap-anywhere',
                ruling?.isReversed ? 'line-through' : ruling && 'font-semibold',
              )}
            >
              {order}
            </p>
          )}
          {words && <Quotation>{words}</Quotation>}
          {ruling && !ruling.isReversed && viewerCapacity && (
            <ReverseRuling disputeId={id} ruling={ruling.number} proposes={viewerCapacity === 'AGREEMENT'} />
          )}
        </li>
      ))}
    </ol>
  );
}
