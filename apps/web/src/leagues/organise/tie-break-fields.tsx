'use client';

import type { ReactNode } from 'react';
import type { TableStep } from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Select } from '../../ui/field';
import { Icon } from '../../ui/icon';
import { STEP_NAMES } from '../table/step-names';

const STEPS = Object.keys(STEP_NAMES).filter((step): step is TableStep => step in STEP_NAMES);

interface Props {
  readonly value: readonly TableStep[];
  readonly onChange: (steps: TableStep[]) => void;
}

/** The steps that order a table, in any order. */
export function TieBreakFields({ value: steps, onChange }: Props): ReactNode {
  const unused = STEPS.filter((step) => !steps.includes(step));
  const moveUp = (step: TableStep, place: number): void =>
    onChange(steps.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, step));
  // Lots leave nobody level, so a step after them would never be used.
  const add = (added: TableStep[]): void =>
    onChange(steps.toSpliced(steps.at(-1) === 'LOTS' ? -1 : steps.length, 0, ...added));

  return (
    <Disclosure
      title="The order of the table"
      summary={`By ${steps.map((step) => STEP_NAMES[step]).join(', then ')}`}
    >
      <ol className="mb-3 divide-y">
        {steps.map((step, place) => (
          <li key={step} className="flex items-center gap-2 py-1">
            <span className="min-w-0 flex-1">
              {place + 1}. By {STEP_NAMES[step]}
            </span>
            <Button
              size="icon"
              aria-label={`Move up: ${STEP_NAMES[step]}`}
              aria-disabled={place === 0}
              onClick={() => moveUp(step, place)}
            >
              <Icon name="up" />
            </Button>
            <Button
              size="icon"
              aria-label={`Remove: ${STEP_NAMES[step]}`}
              disabled={steps.length === 1}
              onClick={() => onChange(steps.toSpliced(place, 1))}
            >
              <Icon name="cross" />
            </Button>
          </li>
        ))}
      </ol>
      <Select
        label="Add a step"
        value=""
        disabled={unused.length === 0}
        onChange={({ target }) => add(unused.filter((step) => step === target.value))}
      >
        <option value="">Choose one</option>
        {unused.map((step) => (
          <option key={step} value={step}>
            By {STEP_NAMES[step]}
          </option>
        ))}
      </Select>
    </Disclosure>
  );
}
