import { formatPoints } from '@spellkeeper/competition';
import { isCancelled, isWalkover, type FixtureRecord } from '../leagues/records/records';
import type { FeedEntry } from './feeds.projection';
import type { CalendarEvent } from './write-calendar';

/** A fixture with everything named. */
export interface Listing {
  readonly entry: FeedEntry;
  readonly fixture: FixtureRecord;
  readonly home: string;
  readonly away: string;
  /** Such as "North Downs, Season 2, Round 3". */
  readonly occasion: string;
  /** The Moderator or, until one is named, their team. Null while the duty is the organiser's. */
  readonly onDuty: string | null;
  readonly venue: string | null;
  readonly url: string;
}

/** Why a fixture is in a feed. A duty is `planned` until it is given to one person. */
export type Part = 'fixture' | 'duty' | 'planned-duty';

const PREFIXES: Record<Part, string> = { fixture: '', duty: 'Moderate: ', 'planned-duty': 'Duty: ' };

function whyOff({ fixture, entry }: Listing): string | null {
  if (isCancelled(fixture)) return 'Cancelled';
  if (isWalkover(fixture)) return 'Walkover';
  return entry.dated ? null : 'Postponed';
}

/** Null for a fixture that never had a date. */
export function describeEntry(listing: Listing, part: Part): CalendarEvent | null {
  const { entry, fixture, home, away, occasion, onDuty, venue, url } = listing;
  const { id, sequence, changedAt, startsAt, endsAt } = entry;
  if (!startsAt || !endsAt) return null;
  const off = whyOff(listing);
  const points = fixture.result?.boardPoints;
  const lines = [
    occasion,
    points && `Result: ${home} ${formatPoints(points.home)}, ${away} ${formatPoints(points.away)}`,
    !off && `Moderator: ${onDuty ?? 'the organiser'}`,
    url,
  ];
  const held = part === 'planned-duty' ? 'TENTATIVE' : 'CONFIRMED';
  return {
    uid: `${part === 'fixture' ? 'fixture' : 'duty'}-${id}@spellkeeper`,
    sequence,
    changedAt,
    startsAt,
    endsAt,
    venue,
    url,
    status: off ? 'CANCELLED' : held,
    // Some apps show a cancelled entry like any other.
    title: `${off ? `${off}: ` : ''}${PREFIXES[part]}${home} v ${away}`,
    description: lines.filter(Boolean).join('\n'),
  };
}
