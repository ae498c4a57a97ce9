'use client';

import type { ReactNode } from 'react';
import type { StagePlanFragment } from '../../graphql/generated/graphql';
import { Checkbox } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { MOST_TEAMS } from './division-fields';
import { TieBreakFields } from './tie-break-fields';
import { WholeNumber } from './whole-number';

const MOST_GROUPS = 26;
const MOST_ROUNDS = 40;
const MEETINGS = [
  { value: 'once', label: 'Once' },
  { value: 'twice', label: 'Home and away' },
];

interface Props {
  readonly value: StagePlanFragment;
  readonly onChange: (stage: StagePlanFragment) => void;
  readonly isLast: boolean;
  readonly paceOnly?: boolean;
}

/** One stage's options. Those of other formats are null, and so have no field. */
export function StageFields({ value: stage, onChange, isLast, paceOnly }: Props): ReactNode {
  const change = (part: Partial<StagePlanFragment>): void => onChange({ ...stage, ...part });
  const { double, groups, rounds, holdRounds, qualifiers, tieBreaks, thirdPlace } = stage;
  const hold = holdRounds !== null && (
    <Checkbox
      label="Let me check each round’s pairings before it opens"
      checked={holdRounds}
      onChange={({ target }) => change({ holdRounds: target.checked })}
    />
  );
  if (paceOnly) return hold;
  return (
    <>
      <div className="grid gap-4 empty:hidden sm:grid-cols-2">
        {groups !== null && !isLast && (
          <WholeNumber
            label="Groups"
            min={1}
            max={MOST_GROUPS}
            value={groups}
            onChange={(groups) => change({ groups })}
          />
        )}
        {rounds !== null && (
          <WholeNumber
            label="Swiss rounds"
            min={1}
            max={MOST_ROUNDS}
            value={rounds}
            onChange={(rounds) => change({ rounds })}
          />
        )}
        {qualifiers !== null && !isLast && (
          <WholeNumber
            label={groups === null ? 'How many qualify' : 'How many qualify from each'}
            min={1}
            max={MOST_TEAMS}
            value={qualifiers}
            onChange={(qualifiers) => change({ qualifiers })}
          />
        )}
        {double !== null && (
          <Segmented
            label="Teams meet"
            options={MEETINGS}
            value={double ? 'twice' : 'once'}
            onChange={(meetings) => change({ double: meetings === 'twice' })}
          />
        )}
      </div>
      {hold}
      {thirdPlace !== null && (
        <Checkbox
          label="Play for third place"
          checked={thirdPlace}
          onChange={({ target }) => change({ thirdPlace: target.checked })}
        />
      )}
      {tieBreaks && <TieBreakFields value={tieBreaks} onChange={(tieBreaks) => change({ tieBreaks })} />}
    </>
  );
}
