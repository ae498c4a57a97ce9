'use client';

import type { ReactNode } from 'react';
import type { DivisionPlanFragment } from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { withDivisionAdded, withLastDivisionRemoved } from './stage-drafts';
import { WholeNumber } from './whole-number';

export const MOST_TEAMS = 1024;
const MOST_DIVISIONS = 20;
const LONGEST_NAME = 40;

interface Props {
  readonly value: readonly DivisionPlanFragment[];
  readonly onChange: (divisions: DivisionPlanFragment[]) => void;
  /** Leaves out whatever is fixed once play has begun. */
  readonly namesOnly?: boolean;
  /** More fields for the division in a place, counted from 0. */
  readonly more?: (place: number) => ReactNode;
}

/** A season's divisions. Most have one, which then needs no name or frame. */
export function DivisionFields({ value: divisions, onChange, namesOnly, more }: Props): ReactNode {
  const lowest = divisions.length - 1;
  const fieldsOf = (division: DivisionPlanFragment, place: number): ReactNode => {
    const change = (part: Partial<DivisionPlanFragment>): void =>
      onChange(divisions.with(place, { ...division, ...part }));
    return (
      <fieldset key={place} className="min-w-0 rounded-xl border bg-page/50 p-3">
        <legend className="px-1.5 font-display text-lg font-semibold">
          {division.name || `Division ${place + 1}`}
        </legend>
        <div className="grid grid-cols-1 gap-4">
          <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
            <Field
              label="Its name"
              className="col-span-2"
              required
              maxLength={LONGEST_NAME}
              autoComplete="off"
              value={division.name}
              onChange={({ target }) => change({ name: target.value })}
            />
            {!namesOnly && place > 0 && (
              <WholeNumber
                label="Promoted"
                min={0}
                max={MOST_TEAMS}
                value={division.promoted}
                onChange={(promoted) => change({ promoted })}
              />
            )}
            {!namesOnly && place < lowest && (
              <WholeNumber
                label="Relegated"
                min={0}
                max={MOST_TEAMS}
                value={division.relegated}
                onChange={(relegated) => change({ relegated })}
              />
            )}
          </div>
          {more?.(place)}
        </div>
      </fieldset>
    );
  };
  return (
    <div className="grid grid-cols-1 gap-4 empty:hidden">
      {lowest === 0 ? more?.(0) : divisions.map(fieldsOf)}
      {!namesOnly && (
        <div className="flex flex-wrap gap-2">
          {divisions.length < MOST_DIVISIONS && (
            <Button size="small" onClick={() => onChange(withDivisionAdded(divisions))}>
              Add a division
            </Button>
          )}
          {lowest > 0 && (
            <Button size="small" variant="quiet" onClick={() => onChange(withLastDivisionRemoved(divisions))}>
              Remove the lowest division
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
