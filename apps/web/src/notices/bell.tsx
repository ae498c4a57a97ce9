'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { command } from '../graphql/command';
import { follow } from '../graphql/connection';
import {
  NoticesChangedDocument,
  ReadNoticesDocument,
  type NoticesChangedSubscription,
} from '../graphql/generated/graphql';
import { Icon } from '../ui/icon';

type News = NoticesChangedSubscription['noticesChanged'];

const LIST = '/notices';

/** Whoever is looking at the page that a notice leads to has no need of it, or of its e-mail. */
function useReadInPlace(news: News | null, path: string): void {
  useEffect(() => {
    const ids = news?.notices.nodes
      .filter((notice) => notice.path.split(/[?#]/)[0] === path)
      .map(({ id }) => id);
    if (!ids?.length) return;
    // If this fails they stay unread, and the next news tries again.
    const read = (): void => void command(ReadNoticesDocument, { ids }).catch(() => undefined);
    if (document.hasFocus()) return read();
    addEventListener('focus', read, { once: true });
    return () => removeEventListener('focus', read);
  }, [news, path]);
}

/** The live count of unread notices, which keeps their list live too. */
export function Bell({ className }: { readonly className: string }): ReactNode {
  const path = usePathname();
  const refresh = useRefreshSoon();
  const [news, setNews] = useState<News | null>(null);
  const hear = useEffectEvent((next: News) => {
    if (JSON.stringify(next) !== JSON.stringify(news) && path === LIST) refresh();
    setNews(next);
  });
  useEffect(
    () =>
      follow(
        NoticesChangedDocument,
        () => ({}),
        ({ noticesChanged }) => hear(noticesChanged),
      ),
    [],
  );
  useReadInPlace(news, path);

  const unread = news?.unreadNotices ?? 0;
  return (
    <Link
      prefetch={false}
      href={LIST}
      aria-label={unread > 0 ? `Notices, ${unread} unread` : 'Notices'}
      aria-current={path.startsWith(LIST) ? 'page' : undefined}
      className={`${className} relative`}
    >
      <Icon name="bell" className="text-base text-gold" />
      {unread > 0 && (
        <span className="absolute top-1 -right-0.5 min-w-4 rounded-full bg-accent px-1 text-center text-[0.7rem] leading-4 font-bold text-on-accent tabular-nums sm:top-2 sm:right-0.5">
          {unread > 99 ? '99+' : unread}
        </span>
      )}
    </Link>
  );
}
