'use client';

import { useState, type ReactNode } from 'react';
import type { DivisionPlanFragment, StagePlanFragment } from '../../graphql/generated/graphql';
import { Checkbox, Select } from '../../ui/field';
import { chainOf, CHAINS, stagesFor } from './stage-drafts';
import { StageFields } from './stage-fields';

interface Props {
  readonly value: readonly DivisionPlanFragment[];
  readonly onChange: (divisions: DivisionPlanFragment[]) => void;
  readonly usual: readonly StagePlanFragment[];
  readonly paceOnly?: boolean;
}

/** The stages of a season's divisions, which are all played alike unless the organiser says otherwise. */
export function FormatFields({ value: divisions, onChange, ...shared }: Props): ReactNode {
  const differ = new Set(divisions.map(({ stages }) => JSON.stringify(stages))).size > 1;
  const [asked, setAsked] = useState(differ);
  const apart = (asked || differ) && divisions.length > 1;
  const top = divisions[0]?.stages ?? [];
  const changeAll = (stages: StagePlanFragment[]): void =>
    onChange(divisions.map((division) => ({ ...division, stages })));

  function setApart(checked: boolean): void {
    setAsked(checked);
    if (!checked) changeAll(top);
  }

  return (
    <>
      {divisions.length > 1 && !shared.paceOnly && (
        <Checkbox
          label="Give each division a format of its own"
          checked={apart}
          onChange={({ target }) => setApart(target.checked)}
        />
      )}
      {apart ? (
        divisions.map((division, place) => (
          <fieldset key={place} className="grid min-w-0 grid-cols-1 gap-4 rounded-xl border bg-page/50 p-3">
            <legend className="px-1.5 font-display text-lg font-semibold">{division.name}</legend>
            <Chain
              {...shared}
              stages={division.stages}
              onChange={(stages) => onChange(divisions.with(place, { ...division, stages }))}
            />
          </fieldset>
        ))
      ) : (
        <Chain {...shared} stages={top} onChange={changeAll} />
      )}
    </>
  );
}

interface ChainProps extends Pick<Props, 'usual' | 'paceOnly'> {
  readonly stages: readonly StagePlanFragment[];
  readonly onChange: (stages: StagePlanFragment[]) => void;
}

function Chain({ stages, onChange, usual, paceOnly }: ChainProps): ReactNode {
  const chain = chainOf(stages);
  return (
    <>
      {!paceOnly && (
        <Select
          label="Format"
          value={chain?.label ?? ''}
          onChange={({ target }) => onChange(stagesFor(target.value, usual))}
        >
          {!chain && (
            <option value="" disabled>
              Stages of your own
            </option>
          )}
          {CHAINS.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </Select>
      )}
      {stages.map((stage, place) => (
        <fieldset key={place} className="grid min-w-0 grid-cols-1 gap-4 empty:hidden">
          {stages.length > 1 && !paceOnly && <legend className="eyebrow mb-2">Stage {place + 1}</legend>}
          <StageFields
            value={stage}
            onChange={(changed) => onChange(stages.with(place, changed))}
            isLast={place === stages.length - 1}
            paceOnly={paceOnly}
          />
        </fieldset>
      ))}
    </>
  );
}
