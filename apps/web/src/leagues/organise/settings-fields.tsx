'use client';

import { MOST_HANDS } from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import { ClockFields } from '../../games/clock-fields';
import { HouseRuleFields } from '../../games/wxyzaerds/options/house-rule-fields';
import { Disclosure } from '../../ui/disclosure';
import { Field, Select } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { count, duration } from '../../ui/wording';
import type { SettingsDraft } from './settings-draft';

const MOST_BOARDS = 20;
const MOST_MATCH_POINTS = 100;
const LINE_UP_WINDOWS = [300, 900, 3_600, 86_400, 259_200, 604_800, 1_209_600];
const SIDE_SIZES = [1, 2, 3].map((value) => ({ value, label: value }));
const MEETINGS = [
  { value: 'once', label: 'Once' },
  { value: 'twice', label: 'Home and away' },
];
const LEVEL_FIXTURES = [
  { value: 'draw', label: 'Is a draw' },
  { value: 'play-off', label: 'Is played off' },
];
const RESULTS = [
  ['win', 'A win'],
  ['draw', 'A draw'],
  ['loss', 'A loss'],
] as const;

interface Props {
  readonly value: SettingsDraft;
  readonly onChange: (settings: SettingsDraft) => void;
}

/** Every setting of a season. */
export function SettingsFields({ value: settings, onChange }: Props): ReactNode {
  const change = (part: Partial<SettingsDraft>): void => onChange({ ...settings, ...part });
  const { boards, playersASide, matchPoints } = settings;
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="grid gap-4 sm:grid-cols-2">
        <WholeNumber
          label="Boards in a fixture"
          hint={`Each team needs ${count(boards * playersASide, 'player')}.`}
          min={1}
          max={MOST_BOARDS}
          value={boards}
          onChange={(boards) => change({ boards })}
        />
        <Segmented
          label="Players a side, on each board"
          options={SIDE_SIZES}
          value={playersASide}
          onChange={(playersASide) => change({ playersASide })}
        />
        <Segmented
          label="Teams meet"
          options={MEETINGS}
          value={settings.doubleRoundRobin ? 'twice' : 'once'}
          onChange={(meetings) => change({ doubleRoundRobin: meetings === 'twice' })}
        />
        <Segmented
          label="A level fixture"
          options={LEVEL_FIXTURES}
          value={settings.drawsAllowed ? 'draw' : 'play-off'}
          onChange={(level) => change({ drawsAllowed: level === 'draw' })}
        />
      </div>
      <PaceFields value={settings} onChange={onChange} />
      <Disclosure
        title="Match points"
        summary={`${matchPoints.win} for a win, ${matchPoints.draw} for a draw, ${matchPoints.loss} for a loss`}
      >
        <div className="grid grid-cols-3 gap-3">
          {RESULTS.map(([result, label]) => (
            <WholeNumber
              key={result}
              label={label}
              min={0}
              max={MOST_MATCH_POINTS}
              value={matchPoints[result]}
              onChange={(points) => change({ matchPoints: { ...matchPoints, [result]: points } })}
            />
          ))}
        </div>
      </Disclosure>
      <HouseRuleFields value={settings.houseRules} onChange={(houseRules) => change({ houseRules })} />
    </div>
  );
}

/** The settings that can still change once play has begun. */
export function PaceFields({ value: settings, onChange }: Props): ReactNode {
  const windows = [...new Set([...LINE_UP_WINDOWS, settings.lineUpWindowSeconds])].sort(
    (one, other) => one - other,
  );
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <WholeNumber
        label="Hands for each player"
        hint="A full game is 27. Nine suits a short evening."
        min={1}
        max={MOST_HANDS}
        value={settings.hands}
        onChange={(hands) => onChange({ ...settings, hands })}
      />
      <ClockFields
        required
        value={settings.clock}
        onChange={(clock) => clock && onChange({ ...settings, clock })}
      />
      <Select
        label="Time to hand in line-ups"
        hint="From when a round opens."
        value={settings.lineUpWindowSeconds}
        onChange={({ target }) => onChange({ ...settings, lineUpWindowSeconds: Number(target.value) })}
      >
        {windows.map((seconds) => (
          <option key={seconds} value={seconds}>
            {duration(seconds)}
          </option>
        ))}
      </Select>
    </div>
  );
}

interface NumberProps {
  readonly label: string;
  readonly hint?: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** May be emptied on the way to another number. The browser refuses to submit it so. */
function WholeNumber({ value, onChange, ...field }: NumberProps): ReactNode {
  const [empty, setEmpty] = useState(false);
  function type(text: string): void {
    setEmpty(text === '');
    if (text !== '') onChange(Number(text));
  }
  return (
    <Field
      {...field}
      type="number"
      inputMode="numeric"
      required
      value={empty ? '' : value}
      onChange={({ target }) => type(target.value)}
    />
  );
}
