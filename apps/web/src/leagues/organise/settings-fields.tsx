'use client';

import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/disclosure';
import { Select } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { duration } from '../../ui/wording';
import type { BoardChoices } from './board-choices';
import { BoardGroups } from './board-groups';
import type { SettingsDraft } from './settings-draft';
import { WholeNumber } from './whole-number';

const MOST_MATCH_POINTS = 100;
const LINE_UP_WINDOWS = [300, 900, 3_600, 86_400, 259_200, 604_800, 1_209_600];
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
  readonly choices: BoardChoices;
  /** Leaves out whatever is fixed once play has begun. */
  readonly paceOnly?: boolean;
}

/** Every setting of a season. */
export function SettingsFields(props: Props): ReactNode {
  const { value: settings, onChange, choices, paceOnly } = props;
  return (
    <div className="grid grid-cols-1 gap-4">
      <BoardGroups
        value={settings.boardGroups}
        onChange={(boardGroups) => onChange({ ...settings, boardGroups })}
        choices={choices}
        paceOnly={paceOnly}
      />
      {!paceOnly && <FixtureFields {...props} />}
      <div className="grid gap-4 sm:grid-cols-2">
        <LineUpWindow {...props} />
      </div>
    </div>
  );
}

function FixtureFields({ value: settings, onChange }: Props): ReactNode {
  const change = (part: Partial<SettingsDraft>): void => onChange({ ...settings, ...part });
  const { matchPoints } = settings;
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <Segmented
          label="Teams meet"
          options={MEETINGS}
          value={settings.divisions[0]?.stages[0]?.double ? 'twice' : 'once'}
          onChange={(meetings) =>
            change({
              divisions: settings.divisions.map((division) => ({
                ...division,
                stages: division.stages.map((stage) => ({ ...stage, double: meetings === 'twice' })),
              })),
            })
          }
        />
        <Segmented
          label="A level fixture"
          options={LEVEL_FIXTURES}
          value={settings.drawsAllowed ? 'draw' : 'play-off'}
          onChange={(level) => change({ drawsAllowed: level === 'draw' })}
        />
      </div>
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
    </>
  );
}

function LineUpWindow({ value: settings, onChange }: Props): ReactNode {
  const windows = [...new Set([...LINE_UP_WINDOWS, settings.lineUpWindowSeconds])].sort(
    (one, other) => one - other,
  );
  return (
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
  );
}
