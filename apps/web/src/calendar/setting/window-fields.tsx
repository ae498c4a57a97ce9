'use client';

import type { ReactNode } from 'react';
import { WholeNumber } from '../../leagues/organise/whole-number';
import { Disclosure } from '../../ui/disclosure';
import { Checkbox } from '../../ui/field';
import { count } from '../../ui/wording';
import type { DraftProps } from './calendar-draft';

const WINDOWS = [
  { field: 'checkInMinutes', label: 'Check-in opens, minutes before', min: 1, max: 1440 },
  { field: 'graceMinutes', label: 'Minutes that a team may be late', min: 1, max: 1440 },
  { field: 'reminderHours', label: 'Reminder, hours before', min: 1, max: 336 },
  {
    field: 'lastsMinutes',
    label: 'Minutes that a fixture lasts',
    min: 5,
    max: 1440,
    hint: 'For telling what clashes. It stops no game.',
  },
  {
    field: 'playByDays',
    label: 'Days allowed for postponed fixtures',
    min: 0,
    max: 365,
    hint: 'After a round robin’s last round, or after each Swiss or knockout round.',
  },
] as const;

export function WindowFields({ draft, change }: DraftProps): ReactNode {
  const outcome = draft.automaticForfeits ? 'forfeits' : 'is reported to the Moderator';
  return (
    <Disclosure
      title="Check-in, forfeits and the play-by date"
      summary={`A team that is ${count(draft.graceMinutes, 'minute')} late ${outcome}`}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {WINDOWS.map(({ field, ...limits }) => (
          <WholeNumber
            key={field}
            {...limits}
            value={draft[field]}
            onChange={(value) => change({ [field]: value })}
          />
        ))}
        <Checkbox
          className="col-span-full"
          label="A team that does not check in forfeits automatically"
          hint="Never for a date that came without fair notice, and never for time when the server was down."
          checked={draft.automaticForfeits}
          onChange={({ target }) => change({ automaticForfeits: target.checked })}
        />
      </div>
    </Disclosure>
  );
}
