import type { DiceSet } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { colourName, Die } from '../../../ui/die';
import { Field } from '../../../ui/field';
import { LetterFields } from '../../letter-fields';

interface Props {
  readonly set: DiceSet;
  readonly onChange: (set: DiceSet) => void;
}

export function DiceSetFields({ set, onChange }: Props): ReactNode {
  return (
    <>
      <Field
        label="Name of the set"
        required
        maxLength={60}
        value={set.name}
        onChange={({ target }) => onChange({ ...set, name: target.value })}
      />
      <fieldset className="min-w-0">
        <legend className="text-sm font-semibold">Faces</legend>
        <p className="mb-2 text-sm text-muted">Six letters for each die, with ? for the wild.</p>
        <div className="grid grid-cols-2 gap-2 [--die:1rem] sm:grid-cols-3">
          {set.dice.map(({ colour, faces }, place) => (
            <Field
              key={colour}
              label={
                <>
                  <span aria-hidden>
                    <Die colour={colour} face="" />
                  </span>{' '}
                  <span className="inline-block first-letter:uppercase">{colourName(colour)}</span>
                </>
              }
              required
              pattern="[A-Z?]{6}"
              title="Six letters, with ? for the wild"
              maxLength={6}
              autoCapitalize="characters"
              autoComplete="off"
              spellCheck={false}
              value={faces.join('')}
              onChange={({ target }) =>
                onChange({
                  ...set,
                  dice: set.dice.with(place, { colour, faces: [...target.value.toUpperCase()] }),
                })
              }
            />
          ))}
        </div>
      </fieldset>
      <LetterFields
        legend="Values on the dice"
        values={set.values}
        onChange={(values) => onChange({ ...set, values })}
      />
    </>
  );
}
