'use client';

import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Field } from '../../ui/field';
import { Icon } from '../../ui/icon';
import { count } from '../../ui/wording';
import { VenueSelect } from '../venue-select';
import { replaced, type DraftProps } from './calendar-draft';

export function VenueFields({ draft, change }: DraftProps): ReactNode {
  const { venues, venue, homes, rhythm } = draft;

  /** Whatever names a venue follows it through a change of name, and lets go of it when it is removed. */
  function rename(index: number, name: string | null): void {
    const before = venues[index]?.name;
    const isOnly = venues.filter((other) => other.name === before).length === 1;
    const follow = (used: string | null): string | null => (isOnly && used === before ? name : used);
    change({
      venues: name === null ? venues.toSpliced(index, 1) : replaced(venues, index, { name }),
      venue: follow(venue),
      homes: homes.map((home) => ({ ...home, venue: follow(home.venue) })),
    });
  }

  // A one-day event is usually all in one hall, so its first venue holds everything and is used at once.
  function add(): void {
    const isHall = rhythm === 'MINUTES' && venues.length === 0;
    change({ venues: [...venues, { name: '', room: isHall ? null : 1 }], ...(isHall && { venue: '' }) });
  }

  return (
    <Disclosure
      title="Venues"
      summary={venues.length > 0 ? count(venues.length, 'venue') : 'Everything is played online'}
    >
      <div className="grid max-w-2xl grid-cols-1 gap-4">
        <p className="text-sm text-muted">
          A venue’s name is public, and stays on record. Leave its room empty if it holds any number of
          fixtures.
        </p>
        {venues.map(({ name, room }, index) => (
          <div
            key={index}
            role="group"
            aria-label={`Venue ${index + 1}`}
            className="grid grid-cols-[1fr_auto] items-end gap-2 sm:grid-cols-[1fr_10rem_auto]"
          >
            <Field
              label="Venue’s name"
              required
              maxLength={60}
              className="max-sm:col-span-2"
              value={name}
              onChange={({ target }) => rename(index, target.value)}
            />
            <Field
              label="Fixtures at once"
              type="number"
              inputMode="numeric"
              min={1}
              max={1000}
              placeholder="Any number"
              value={room ?? ''}
              onChange={({ target }) =>
                change({
                  venues: replaced(venues, index, { room: target.value ? Number(target.value) : null }),
                })
              }
            />
            <Button
              variant="quiet"
              size="icon"
              aria-label="Remove this venue"
              onClick={() => rename(index, null)}
            >
              <Icon name="cross" />
            </Button>
          </div>
        ))}
        <Button size="small" className="justify-self-start" onClick={add}>
          <Icon name="plus" /> Add a venue
        </Button>
        {venues.length > 0 && (
          <VenueSelect
            label="Where the home team has no venue, play at"
            none="No venue: online"
            venues={venues.map(({ name }) => name)}
            value={venue}
            onChange={(venue) => change({ venue })}
          />
        )}
      </div>
    </Disclosure>
  );
}
