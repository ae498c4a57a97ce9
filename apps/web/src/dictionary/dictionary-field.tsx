'use client';

import { counted } from '@spellkeeper/decider';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Select } from '../ui/field';
import { useMyDictionaries, type MyDictionary } from './use-my-dictionaries';
import { ownerName } from './wording';

interface Props {
  /** A club's or league's id, for `FriendlyInput.dictionary`. */
  readonly value: string | null;
  readonly onChange: (id: string | null) => void;
}

/** Starts from the one that the address names, as a Dictionary's own “Play with it” does. */
export function useDictionaryChoice(): Props {
  const [value, onChange] = useState(useSearchParams().get('dictionary'));
  return { value, onChange };
}

function describe({ ownWordCount, base }: MyDictionary): string {
  const words = `The starter list, ${counted(ownWordCount, 'word')} of its own, and ${base?.name ?? 'English'}.`;
  return `${words} Claims accepted in the game are proposed to it.`;
}

/** Chooses the Dictionary of a new friendly. It is not there for someone with no club or league. */
export function DictionaryField({ value, onChange }: Props): ReactNode {
  const mine = useMyDictionaries();
  if (!mine || (mine.length === 0 && value === null)) return null;
  const chosen = mine.find(({ id }) => id === value);
  return (
    <Select
      label="Dictionary"
      hint={chosen ? describe(chosen) : 'Choose your club’s or league’s to play with its own words.'}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      <option value="">The starter list and English</option>
      {mine.map((dictionary) => (
        <option key={dictionary.id} value={dictionary.id}>
          {ownerName(dictionary)}
        </option>
      ))}
      {value !== null && !chosen && <option value={value}>One that only its members can use</option>}
    </Select>
  );
}
