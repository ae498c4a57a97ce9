'use client';

import { DAY_AND_TIME } from '@spellkeeper/decider';
import type { ReactNode } from 'react';
import { useInBrowser } from './use-in-browser';

const FORMATS = {
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  time: { hour: '2-digit', minute: '2-digit', second: '2-digit' },
  both: { day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit' },
  /** For turning up to: it names its zone, as the offset on its own date may not be today's. */
  occasion: { ...DAY_AND_TIME, timeZoneName: 'short' },
} as const;

interface Props {
  /** ISO 8601, or milliseconds since 1970. */
  readonly at: string | number;
  readonly show?: keyof typeof FORMATS;
}

/** A moment in the reader's zone. The server, which does not know the zone, says UTC. */
export function LocalTime({ at, show = 'both' }: Props): ReactNode {
  const inBrowser = useInBrowser();
  const moment = new Date(at);
  const text = moment.toLocaleString('en-GB', { ...FORMATS[show], timeZone: inBrowser ? undefined : 'UTC' });
  // With a direction of its own, it is not drawn into a right-to-left name before it.
  return (
    <time dir="ltr" key={String(inBrowser)} dateTime={moment.toISOString()} suppressHydrationWarning>
      {inBrowser || show === 'date' || show === 'occasion' ? text : `${text} UTC`}
    </time>
  );
}
