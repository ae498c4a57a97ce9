'use client';

import type { ReactNode } from 'react';
import { WholeNumber } from '../../leagues/organise/whole-number';
import { Button } from '../../ui/button';
import { Field, Select } from '../../ui/field';
import { Icon } from '../../ui/icon';
import { LAST_DAY } from '../reader-time';
import { replaced, type DraftProps } from './calendar-draft';

export function RhythmFields({ draft, change }: DraftProps): ReactNode {
  const isOneDay = draft.rhythm === 'MINUTES';
  const zones = [...new Set([draft.timeZone, ...Intl.supportedValuesOf('timeZone')])].toSorted();
  return (
    <>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
        <Field
          label={isOneDay ? 'The day' : 'First round’s day'}
          type="date"
          required
          max={LAST_DAY}
          value={draft.firstDay}
          onChange={({ target }) => change({ firstDay: target.value })}
        />
        <Field
          label={isOneDay ? 'First round starts at' : 'Rounds start at'}
          type="time"
          required
          value={draft.time}
          onChange={({ target }) => change({ time: target.value })}
        />
        {isOneDay ? (
          <WholeNumber
            label="Minutes from round to round"
            min={5}
            max={720}
            value={draft.every}
            onChange={(every) => change({ every, lastsMinutes: every })}
          />
        ) : (
          <WholeNumber
            label="Days from round to round"
            min={1}
            max={90}
            value={draft.every}
            onChange={(every) => change({ every })}
          />
        )}
        <Select
          label="Time zone"
          value={draft.timeZone}
          onChange={({ target }) => change({ timeZone: target.value })}
        >
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
        </Select>
      </div>
      {!isOneDay && <SkippedDays draft={draft} change={change} />}
    </>
  );
}

function SkippedDays({ draft: { skipped }, change }: DraftProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3">
      {skipped.map(({ from, to }, index) => (
        <div
          key={index}
          role="group"
          aria-label={`Days to skip, ${index + 1}`}
          className="grid max-w-xl grid-cols-[1fr_auto] items-end gap-2 sm:grid-cols-[1fr_1fr_auto]"
        >
          <Field
            label="Skip from"
            type="date"
            required
            max={LAST_DAY}
            className="max-sm:col-span-2"
            value={from}
            onChange={({ target }) => change({ skipped: replaced(skipped, index, { from: target.value }) })}
          />
          <Field
            label="To, if more than a day"
            type="date"
            min={from}
            max={LAST_DAY}
            value={to}
            onChange={({ target }) => change({ skipped: replaced(skipped, index, { to: target.value }) })}
          />
          <Button
            variant="quiet"
            size="icon"
            aria-label="Remove these days"
            onClick={() => change({ skipped: skipped.toSpliced(index, 1) })}
          >
            <Icon name="cross" />
          </Button>
        </div>
      ))}
      <Button
        size="small"
        className="justify-self-start"
        onClick={() => change({ skipped: [...skipped, { from: '', to: '' }] })}
      >
        <Icon name="plus" /> Skip some days
      </Button>
    </div>
  );
}
