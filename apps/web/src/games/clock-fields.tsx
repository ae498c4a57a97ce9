'use client';

import { useState, type ReactNode } from 'react';
import type { ClockInput } from '../graphql/generated/graphql';
import { Field, Select } from '../ui/field';
import { describeClock } from './describe-clock';
import { GAME_FACTS, type GameName } from './game-facts';

const USUAL_CLOCKS: readonly ClockInput[] = [
  ...[30, 60, 120, 180, 300, 86_400, 259_200].map((seconds) => ({ per: 'HAND' as const, seconds })),
  ...[600, 1500, 2700].map((seconds) => ({ per: 'GAME' as const, seconds })),
];

const UNITS = { seconds: 1, minutes: 60, hours: 3_600, days: 86_400 };
const NONE = describeClock(null);
const OTHER = 'Another time…';

interface Props {
  readonly value: ClockInput | null;
  readonly onChange: (clock: ClockInput | null) => void;
  /** Leaves out the choice of no clock. */
  readonly required?: boolean;
  /** The game whose words are used. */
  readonly rules?: GameName;
}

export function ClockFields({ value, onChange, required, rules = 'wxyzaerds' }: Props): ReactNode {
  const { turn, timeOut } = GAME_FACTS[rules];
  const nameOf = (clock: ClockInput | null): string => describeClock(clock, rules);
  const usual =
    !value || USUAL_CLOCKS.some(({ per, seconds }) => per === value.per && seconds === value.seconds);
  const [own, setOwn] = useState(false);

  function choose(name: string): void {
    setOwn(name === OTHER);
    if (name === OTHER) onChange(value ?? { per: 'HAND', seconds: 240 });
    else onChange(USUAL_CLOCKS.find((clock) => nameOf(clock) === name) ?? null);
  }

  function change(clock: ClockInput): void {
    setOwn(true);
    onChange(clock);
  }

  return (
    <div className="grid content-start gap-3">
      <Select
        label="Clock"
        hint={value && `${timeOut} Three in a row forfeit the game.`}
        value={own || !usual ? OTHER : nameOf(value)}
        onChange={(event) => choose(event.target.value)}
      >
        {[...(required ? [] : [NONE]), ...USUAL_CLOCKS.map(nameOf), OTHER].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {value && (own || !usual) && <OwnClock clock={value} turn={turn} onChange={change} />}
    </div>
  );
}

function OwnClock({
  clock,
  turn,
  onChange,
}: {
  clock: ClockInput;
  turn: string;
  onChange: (clock: ClockInput) => void;
}): ReactNode {
  const [unit, setUnit] = useState(
    () => Object.values(UNITS).findLast((size) => clock.seconds % size === 0) ?? 1,
  );
  const amount = clock.seconds / unit;
  return (
    <div className="grid grid-cols-[2fr_3fr_3fr] gap-2">
      <Field
        label="Time"
        type="number"
        required
        min={Math.ceil(5 / unit)}
        max={(30 * UNITS.days) / unit}
        value={amount || ''}
        onChange={(event) => onChange({ ...clock, seconds: Number(event.target.value) * unit })}
      />
      <Select
        label="Unit"
        value={unit}
        onChange={(event) => {
          setUnit(Number(event.target.value));
          onChange({ ...clock, seconds: amount * Number(event.target.value) });
        }}
      >
        {Object.entries(UNITS).map(([name, size]) => (
          <option key={name} value={size}>
            {name}
          </option>
        ))}
      </Select>
      <Select
        label="For"
        value={clock.per}
        onChange={(event) => onChange({ ...clock, per: event.target.value === 'HAND' ? 'HAND' : 'GAME' })}
      >
        <option value="HAND">a {turn}</option>
        <option value="GAME">a game</option>
      </Select>
    </div>
  );
}
