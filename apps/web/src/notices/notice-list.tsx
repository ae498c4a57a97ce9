'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { QuickAction } from '../forms/quick-action';
import { LazyLink } from '../frame/lazy-link';
import { command } from '../graphql/command';
import {
  ReadNoticesDocument,
  ReadNoticesUpToDocument,
  type NoticeFragment,
} from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';
import { Icon } from '../ui/icon';
import { LocalTime } from '../ui/local-time';

/** `newest` is the newest on the screen, so that one which arrives meanwhile stays unread. */
export function ReadAll({ newest }: { readonly newest: number }): ReactNode {
  return (
    <QuickAction perform={() => command(ReadNoticesUpToDocument, { id: newest })}>
      Mark all as read
    </QuickAction>
  );
}

export function NoticeList({ notices }: { readonly notices: readonly NoticeFragment[] }): ReactNode {
  return (
    <ul className="-my-3 divide-y">
      {notices.map(({ id, title, detail, path, time, at, isRead }) => {
        const read = (): Promise<unknown> => command(ReadNoticesDocument, { ids: [id] });
        return (
          <li key={id} className="flex flex-wrap items-start gap-x-2 py-3">
            <div className="grid min-w-0 flex-1 gap-0.5 wrap-anywhere">
              <p className={clsx('leading-snug', !isRead && 'font-semibold')}>
                {!isRead && <Badge tone="accent">New</Badge>}{' '}
                <LazyLink
                  href={path}
                  className="link"
                  onClick={() => isRead || read().catch(() => undefined)}
                >
                  {title}
                </LazyLink>
              </p>
              {detail && <p className="line-clamp-4 text-sm whitespace-pre-line">{detail}</p>}
              {time && (
                <p className="text-sm">
                  {time.label} <LocalTime at={time.at} show="occasion" />
                </p>
              )}
              <p className="text-xs text-muted">
                <LocalTime at={at} />
              </p>
            </div>
            {!isRead && (
              <QuickAction variant="quiet" size="icon" perform={read}>
                <Icon name="tick" />
                <span className="sr-only">Mark as read: {title}</span>
              </QuickAction>
            )}
          </li>
        );
      })}
    </ul>
  );
}
