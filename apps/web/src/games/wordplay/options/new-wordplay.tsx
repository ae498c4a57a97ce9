'use client';

import { DEFAULT_OPTIONS, FEWEST_PLAYERS, MOST_PLAYERS, type WordplayOptions } from '@spellkeeper/wordplay';
import { useState, type ReactNode } from 'react';
import { Select } from '../../../ui/field';
import { FriendlyForm } from '../../friendly/friendly-form';
import { wordplayInput } from './house-rules';
import { WordplayLength, WordplayRuleFields } from './wordplay-fields';

const COMPANIES = [
  { label: 'Two friends', friends: 2, bots: 0, hint: 'You get a link to send them.' },
  { label: 'Two bots', friends: 0, bots: 2, hint: 'They set puzzles too, and see no more than you would.' },
];

interface Props {
  readonly needsName: boolean;
  /** Those that the viewer belongs to. */
  readonly clubs: readonly { readonly id: string; readonly name: string }[];
}

export function NewWordplay({ needsName, clubs }: Props): ReactNode {
  const [options, setOptions] = useState<WordplayOptions>({ ...DEFAULT_OPTIONS, turnsAsModerator: 1 });
  const [club, setClub] = useState('');
  return (
    <FriendlyForm
      rules="wordplay"
      seats={{ fewest: FEWEST_PLAYERS, most: MOST_PLAYERS }}
      companies={COMPANIES}
      terms={{ wordplay: wordplayInput(options), club: club || null }}
      needsName={needsName}
      length={(players) => <WordplayLength value={options} onChange={setOptions} players={players} />}
    >
      {clubs.length > 0 && (
        <Select
          label="A club’s own puzzles"
          hint="Its categories join the game, and its puzzles join the house’s."
          value={club}
          onChange={({ target }) => setClub(target.value)}
        >
          <option value="">None</option>
          {clubs.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <WordplayRuleFields value={options} onChange={setOptions} />
    </FriendlyForm>
  );
}
