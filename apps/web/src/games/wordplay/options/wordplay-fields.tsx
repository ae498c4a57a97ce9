'use client';

import { CATEGORIES, DEFAULT_OPTIONS, ENGLISH_TILES, type WordplayOptions } from '@spellkeeper/wordplay';
import { useState, type ReactNode } from 'react';
import { SavedSetField } from '../../../dictionary/sets/saved-set-field';
import { Button } from '../../../ui/button';
import { Disclosure } from '../../../ui/disclosure';
import { Checkbox, TextArea } from '../../../ui/field';
import { Segmented } from '../../../ui/segmented';
import { Problem } from '../../../ui/states';
import { listOf } from '../../../ui/wording';
import { LetterFields } from '../../letter-fields';
import { describeLength, describeWordplayRules, faultInCategories, isOwnTileSet } from './house-rules';

const LENGTHS = [
  { value: 1, label: 'Short' },
  { value: 2, label: 'Medium' },
  { value: 3, label: 'Full game' },
] as const;

const SETTERS = [
  { value: 'players', label: 'The players', hint: 'They take turns, and sit out the round that they set.' },
  {
    value: 'moderator',
    label: 'The fixture’s Moderator',
    hint: 'No player knows an answer, so none can drop a hint. The Moderator must be there to set each one.',
  },
  {
    value: 'house',
    label: 'The house',
    hint: 'Each is drawn from a list, and everyone guesses in every round.',
  },
] as const;

interface Props {
  readonly value: WordplayOptions;
  readonly onChange: (options: WordplayOptions) => void;
}

/** Start from `DEFAULT_OPTIONS` or a game's own, and send `wordplayInput(value)`. */
export function WordplayLength({
  value,
  onChange,
  players,
}: Props & { readonly players?: number }): ReactNode {
  const rounds = players ? `, which makes ${players * value.turnsAsModerator} rounds` : '';
  return (
    <Segmented
      label="How long"
      hint={`${describeLength(value)}${rounds}.`}
      value={value.turnsAsModerator}
      options={LENGTHS}
      onChange={(turnsAsModerator) => onChange({ ...value, turnsAsModerator })}
    />
  );
}

/** Every other option, behind a disclosure. Only a league board has a neutral Moderator to offer. */
export function WordplayRuleFields({
  value,
  onChange,
  onBoard,
}: Props & { readonly onBoard?: boolean }): ReactNode {
  const change = (part: Partial<WordplayOptions>): void => onChange({ ...value, ...part });
  const [editingTiles, setEditingTiles] = useState(false);
  const ownTiles = editingTiles || isOwnTileSet(value.tileSet);
  const differences = describeWordplayRules(value);
  const fault = faultInCategories(value);

  function chooseOwnTiles(own: boolean): void {
    setEditingTiles(own);
    change({ tileSet: ENGLISH_TILES });
  }

  function reset(): void {
    setEditingTiles(false);
    onChange({ ...DEFAULT_OPTIONS, turnsAsModerator: value.turnsAsModerator });
  }

  return (
    <>
      <SavedSetField
        kind="TILES"
        label="Tiles"
        value={value.tileSet}
        isUsual={!isOwnTileSet(value.tileSet)}
        onChange={(saved) => change({ tileSet: saved ?? ENGLISH_TILES })}
      />
      <Disclosure title="House rules" summary={differences.join(' · ') || 'None: as in the rulebook'}>
        <div className="grid grid-cols-1 gap-5">
          <Segmented
            label="Who sets the puzzles"
            hint={SETTERS.find((setter) => setter.value === value.puzzlesSetBy)?.hint}
            value={value.puzzlesSetBy}
            options={SETTERS.filter((setter) => onBoard || setter.value !== 'moderator')}
            onChange={(puzzlesSetBy) => change({ puzzlesSetBy })}
          />
          <div className="grid gap-2">
            <TextArea
              label="Added categories"
              hint={`One a line. Every game has ${listOf(CATEGORIES)}.`}
              rows={3}
              aria-invalid={fault !== null}
              value={value.addedCategories.join('\n')}
              onChange={({ target }) => change({ addedCategories: target.value.split('\n') })}
            />
            <Problem>{fault}</Problem>
          </div>
          <div className="grid gap-1">
            <Checkbox
              label="Two sets of tiles"
              hint="One set has a single K, so it cannot spell KENTUCKY."
              checked={value.tileSets === 2}
              onChange={({ target }) => change({ tileSets: target.checked ? 2 : 1 })}
            />
            <Checkbox
              label="Play with our own tiles"
              hint="Say how many a set has of each letter."
              checked={ownTiles}
              onChange={({ target }) => chooseOwnTiles(target.checked)}
            />
          </div>
          {ownTiles && (
            <LetterFields
              on="tiles"
              legend="Tiles in a set"
              values={value.tileSet}
              onChange={(tileSet) => change({ tileSet })}
            />
          )}
          {differences.length > 0 && (
            <Button size="small" className="justify-self-start" onClick={reset}>
              Go back to the rulebook
            </Button>
          )}
        </div>
      </Disclosure>
    </>
  );
}
