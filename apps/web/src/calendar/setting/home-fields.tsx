'use client';

import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Field, Select } from '../../ui/field';
import { Icon } from '../../ui/icon';
import { count } from '../../ui/wording';
import { VenueSelect } from '../venue-select';
import { hasHomeNights, replaced, type CalendarDraft, type DraftProps } from './calendar-draft';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
/** Up to here every team has its row. A larger field gets rows only for the teams that are picked. */
const ALL_SHOWN = 24;

type Home = CalendarDraft['homes'][number];

interface Props extends DraftProps {
  readonly teams: readonly { readonly id: string; readonly name: string }[];
}

export function HomeFields({ draft, change, teams }: Props): ReactNode {
  const { homes, venues } = draft;
  const nights = hasHomeNights(draft);
  if (!nights && venues.length === 0) return null;
  const housed = new Map(homes.map((home, index) => [home.teamId, index]));
  const isLarge = teams.length > ALL_SHOWN;

  function set(teamId: string, changes: Partial<Home>): void {
    const index = housed.get(teamId);
    const added = { teamId, venue: null, weekday: null, time: null, ...changes };
    change({ homes: index === undefined ? [...homes, added] : replaced(homes, index, changes) });
  }

  return (
    <Disclosure
      title="Home nights"
      summary={
        homes.length > 0
          ? `${count(homes.length, 'team has its', 'teams have their')} own`
          : 'Every team plays at the round’s time'
      }
    >
      <div className="grid grid-cols-1 gap-4">
        {nights && (
          <p className="text-sm text-muted">
            A fixture is played on its home team’s first night in the week that the round begins.
          </p>
        )}
        {teams
          .filter(({ id }) => !isLarge || housed.has(id))
          .map(({ id, name }) => {
            const home = homes[housed.get(id) ?? -1];
            return (
              <fieldset
                key={id}
                className="grid min-w-0 grid-cols-2 items-end gap-2 sm:grid-cols-[2fr_1fr_1fr_auto]"
              >
                <legend className="mb-1 font-display text-lg font-semibold">{name}</legend>
                {venues.length > 0 && (
                  <VenueSelect
                    label="Venue"
                    none="The usual one"
                    className="max-sm:col-span-2"
                    venues={venues.map((venue) => venue.name)}
                    value={home?.venue ?? null}
                    onChange={(venue) => set(id, { venue })}
                  />
                )}
                {nights && (
                  <>
                    <Select
                      label="Night"
                      value={home?.weekday ?? ''}
                      onChange={({ target }) => set(id, { weekday: Number(target.value) || null })}
                    >
                      <option value="">Usual</option>
                      {WEEKDAYS.map((day, index) => (
                        <option key={day} value={index + 1}>
                          {day}
                        </option>
                      ))}
                    </Select>
                    <Field
                      label="Time"
                      type="time"
                      value={home?.time ?? draft.time}
                      onChange={({ target }) => set(id, { time: target.value || null })}
                    />
                  </>
                )}
                {isLarge && (
                  <Button
                    variant="quiet"
                    size="icon"
                    aria-label={`Remove the home of ${name}`}
                    onClick={() => change({ homes: homes.filter(({ teamId }) => teamId !== id) })}
                  >
                    <Icon name="cross" />
                  </Button>
                )}
              </fieldset>
            );
          })}
        {isLarge && (
          <Select
            label="Add a team’s home"
            className="max-w-sm"
            value=""
            onChange={({ target }) => set(target.value, {})}
          >
            <option value="">Choose a team</option>
            {teams.map(
              ({ id, name }) =>
                !housed.has(id) && (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ),
            )}
          </Select>
        )}
      </div>
    </Disclosure>
  );
}
