'use client';

import { STANDARD_VALUES } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { SavedSetField } from '../../../dictionary/sets/saved-set-field';
import { Button } from '../../../ui/button';
import { Disclosure } from '../../../ui/disclosure';
import { Checkbox, Field, Select } from '../../../ui/field';
import { DiceSetFields } from './dice-set-fields';
import { describeHouseRules, isOwnDiceSet, RULEBOOK, type HouseRules } from './house-rules';
import { LetterFields } from '../../letter-fields';
import { PoolPicker } from './pool-picker';

const VALUE_SOURCES = [
  { name: 'As on the dice', values: 'dice-set' },
  { name: 'As in Scrabble', values: 'scrabble' },
  { name: 'From two ordinary dice, rolled each hand', values: 'two-dice' },
  { name: 'Our own', values: STANDARD_VALUES },
] as const;

interface Props {
  readonly value: HouseRules;
  readonly onChange: (rules: HouseRules) => void;
}

/** Every house rule of Wxyzaerds, behind a disclosure. Start from `RULEBOOK`, and send `houseRulesInput(value)`. */
export function HouseRuleFields({ value: rules, onChange }: Props): ReactNode {
  const change = (part: Partial<HouseRules>): void => onChange({ ...rules, ...part });
  const differences = describeHouseRules(rules);
  const ownValues = typeof rules.letterValues === 'object' ? rules.letterValues : null;
  const source = VALUE_SOURCES.find(
    ({ values }) => values === (ownValues ? STANDARD_VALUES : rules.letterValues),
  );

  return (
    <>
      <SavedSetField
        kind="DICE"
        label="Dice"
        value={rules.diceSet}
        isUsual={!isOwnDiceSet(rules.diceSet)}
        onChange={(saved) => change({ diceSet: saved ?? RULEBOOK.diceSet })}
      />
      <SavedSetField
        kind="LETTER_VALUES"
        label="What letters are worth"
        value={rules.letterValues}
        isUsual={rules.letterValues === RULEBOOK.letterValues}
        onChange={(saved) => change({ letterValues: saved ?? RULEBOOK.letterValues })}
      />
      <Disclosure title="House rules" summary={differences.join(' · ') || 'None: as in the rulebook'}>
        <div className="grid gap-5">
          <div className="grid gap-1">
            <Checkbox
              label="Wizard Words grow the pool"
              hint="Each one adds a die, up to eighteen."
              checked={rules.poolGrows}
              onChange={({ target }) => change({ poolGrows: target.checked })}
            />
            <Checkbox
              label="Words may be claimed"
              hint="Once a hand, ask the table to allow a word that the lists do not."
              checked={rules.claims}
              onChange={({ target }) => change({ claims: target.checked })}
            />
            <Checkbox
              label="A level game is played off"
              hint="Otherwise the tie stands."
              checked={rules.ties === 'play-off'}
              onChange={({ target }) => change({ ties: target.checked ? 'play-off' : 'stand' })}
            />
            <Checkbox
              label="Two-letter words count"
              hint="Blocks of short words then tend to beat long ones."
              checked={rules.shortestWord === 2}
              onChange={({ target }) => change({ shortestWord: target.checked ? 2 : 3 })}
            />
            <Checkbox
              label="Re-roll exactly the Cobra’s allowance, or none"
              hint="Otherwise any number up to it."
              checked={rules.letterReroll === 'exactly'}
              onChange={({ target }) => change({ letterReroll: target.checked ? 'exactly' : 'up-to' })}
            />
          </div>

          <Select
            label="Letter values"
            value={source?.name}
            onChange={({ target }) => change({ letterValues: VALUE_SOURCES[target.selectedIndex]?.values })}
          >
            {VALUE_SOURCES.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
          {ownValues && (
            <LetterFields
              on="dice"
              legend="Our letter values"
              values={ownValues}
              onChange={(letterValues) => change({ letterValues })}
            />
          )}

          <PoolPicker
            diceSet={rules.diceSet}
            pool={rules.startingPool}
            onChange={(startingPool) => change({ startingPool })}
          />

          <Checkbox
            label="Play with our own dice"
            hint="The standard faces are a reconstruction. Enter those of the dice that you really have."
            checked={isOwnDiceSet(rules.diceSet)}
            onChange={({ target }) =>
              change({
                diceSet: target.checked ? { ...RULEBOOK.diceSet, name: 'Our dice' } : RULEBOOK.diceSet,
              })
            }
          />
          {isOwnDiceSet(rules.diceSet) && (
            <>
              <Field
                label="Name of the set"
                required
                maxLength={60}
                value={rules.diceSet.name}
                onChange={({ target }) => change({ diceSet: { ...rules.diceSet, name: target.value } })}
              />
              <DiceSetFields set={rules.diceSet} onChange={(diceSet) => change({ diceSet })} />
            </>
          )}

          {differences.length > 0 && (
            <Button size="small" className="justify-self-start" onClick={() => onChange(RULEBOOK)}>
              Go back to the rulebook
            </Button>
          )}
        </div>
      </Disclosure>
    </>
  );
}
