'use client';

import type { ReactNode } from 'react';
import { PlayedAtField } from '../../table/played-at';
import { Disclosure } from '../../ui/disclosure';
import { Select } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { duration } from '../../ui/wording';
import { hasTable } from '../stages/describe-format';
import type { BoardChoices } from './board-choices';
import { BoardGroups } from './board-groups';
import { FormatFields } from './format-fields';
import { forIndividuals, type SettingsDraft } from './settings-draft';
import { WholeNumber } from './whole-number';

const MOST_MATCH_POINTS = 100;
const MOST_FORFEIT_SPREAD = 10_000;
const WINDOWS = [300, 600, 900, 3_600, 86_400, 172_800, 259_200, 604_800, 1_209_600];
const ENTRANTS = [
  { value: 'teams', label: 'Teams' },
  { value: 'individuals', label: 'Individuals' },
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

/** Every setting of a season, but for which divisions it has. */
export function SettingsFields(props: Props): ReactNode {
  const { value: settings, onChange, choices, paceOnly } = props;
  return (
    <div className="grid grid-cols-1 gap-4">
      <FormatFields
        value={settings.divisions}
        onChange={(divisions) => onChange({ ...settings, divisions })}
        usual={choices.stages}
        paceOnly={paceOnly}
      />
      {!paceOnly && (
        <Segmented
          label="Played by"
          className="mt-2"
          options={ENTRANTS}
          value={settings.individual ? 'individuals' : 'teams'}
          onChange={(entrants) =>
            onChange(
              entrants === 'teams'
                ? { ...settings, individual: false }
                : forIndividuals(settings, choices.usual),
            )
          }
        />
      )}
      <PlayedAtField value={settings.playedAt} onChange={(playedAt) => onChange({ ...settings, playedAt })} />
      <BoardGroups
        value={settings.boardGroups}
        onChange={(boardGroups) => onChange({ ...settings, boardGroups })}
        choices={choices}
        paceOnly={paceOnly}
        individual={settings.individual}
        clocked={settings.playedAt === 'ONLINE'}
      />
      {!paceOnly && <FixtureFields {...props} />}
      <div className="grid gap-4 sm:grid-cols-3">
        <Window
          {...props}
          name="lineUpWindowSeconds"
          label={settings.individual ? 'Time for a player to join' : 'Time to hand in line-ups'}
          hint="From when a round opens."
        />
        <Window {...props} name="disputeWindowSeconds" label="Time to dispute" hint="From the result." />
        <Window {...props} name="rulingWindowSeconds" label="Time to rule" hint="For the Moderator." />
      </div>
    </div>
  );
}

function FixtureFields({ value: settings, onChange }: Props): ReactNode {
  const change = (part: Partial<SettingsDraft>): void => onChange({ ...settings, ...part });
  const { matchPoints } = settings;
  if (!hasTable(settings.divisions)) return null;
  return (
    <>
      <Segmented
        label="A level fixture"
        options={LEVEL_FIXTURES}
        value={settings.drawsAllowed ? 'draw' : 'play-off'}
        onChange={(level) => change({ drawsAllowed: level === 'draw' })}
      />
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
          <div className="col-span-3">
            <WholeNumber
              label="Spread for a forfeit or a bye"
              min={0}
              max={MOST_FORFEIT_SPREAD}
              value={settings.forfeitSpread}
              onChange={(forfeitSpread) => change({ forfeitSpread })}
            />
          </div>
        </div>
      </Disclosure>
    </>
  );
}

interface WindowProps extends Props {
  readonly name: 'lineUpWindowSeconds' | 'disputeWindowSeconds' | 'rulingWindowSeconds';
  readonly label: string;
  readonly hint: string;
}

function Window({ value: settings, onChange, name, label, hint }: WindowProps): ReactNode {
  const windows = [...new Set([...WINDOWS, settings[name]])].sort((one, other) => one - other);
  return (
    <Select
      label={label}
      hint={hint}
      value={settings[name]}
      onChange={({ target }) => onChange({ ...settings, [name]: Number(target.value) })}
    >
      {windows.map((seconds) => (
        <option key={seconds} value={seconds}>
          {duration(seconds)}
        </option>
      ))}
    </Select>
  );
}
