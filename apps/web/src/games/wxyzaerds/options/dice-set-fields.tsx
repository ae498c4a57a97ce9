import type { DiceSet } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { describeKey, Faces } from '../../../dictionary/sets/pictures';
import { colourName } from '../../../ui/die';
import { Field } from '../../../ui/field';
import { LetterFields } from '../../letter-fields';

interface Props {
  readonly set: DiceSet;
  readonly onChange: (set: DiceSet) => void;
}

/** A set's faces and values, shown on its dice as they are typed. */
export function DiceSetFields({ set, onChange }: Props): ReactNode {
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="text-sm font-semibold">Faces</legend>
        <p className="mb-2 text-sm text-muted">Six letters for each die, with ? for the wild.</p>
        <div className="grid grid-cols-1 gap-x-6 gap-y-2 [--die:1.7rem] sm:grid-cols-2">
          {set.dice.map((die, place) => (
            <div key={die.colour} className="flex items-end gap-2">
              <Field
                label={<span className="inline-block first-letter:uppercase">{colourName(die.colour)}</span>}
                className="flex-1 gap-0.5! [&_input]:px-1.5 [&_input]:font-mono"
                required
                pattern="[A-Z?]{6}"
                title="Six letters, with ? for the wild"
                maxLength={6}
                autoCapitalize="characters"
                autoComplete="off"
                spellCheck={false}
                value={die.faces.join('')}
                onChange={({ target }) =>
                  onChange({
                    ...set,
                    dice: set.dice.with(place, { ...die, faces: [...target.value.toUpperCase()] }),
                  })
                }
              />
              <span aria-hidden className="pb-2">
                <Faces die={die} values={set.values} />
              </span>
            </div>
          ))}
        </div>
        <p className="mt-2 text-sm text-muted">{describeKey(set)}</p>
      </fieldset>
      <LetterFields
        on="dice"
        legend="Values on the dice"
        values={set.values}
        onChange={(values) => onChange({ ...set, values })}
      />
    </>
  );
}
