'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../forms/form';
import type { OfferFragment, RemedyInput, RulingInput } from '../graphql/generated/graphql';
import { Button } from '../ui/button';
import { Checkbox, Field, Select } from '../ui/field';
import { RulingDialog } from './ruling-dialog';
import { useRulingPreview } from './use-ruling-preview';

const MOST_POINTS = 1_000_000;

interface Props {
  readonly on: Omit<RulingInput, 'remedy'>;
  readonly offers: readonly OfferFragment[];
  readonly proposes?: boolean;
}

function filledIn({ remedy, blanks }: OfferFragment, typed: Typed): RemedyInput {
  const filled = blanks.map(({ field, isNumber }) => [field, isNumber ? Number(typed(field)) : typed(field)]);
  return { ...remedy, ...Object.fromEntries(filled) };
}

/** Whatever rulings the game or the board offers. Nothing is made before its preview has been seen. */
export function RulingForm({ on, offers, proposes = false }: Props): ReactNode {
  const preview = useRulingPreview();
  const [label, setLabel] = useState<string>();
  const chosen = offers.find((offer) => offer.label === label);
  const firstOnGame = offers.find(({ remedy }, index) => !remedy.part && offers[index - 1]?.remedy.part);
  return (
    <div className="grid grid-cols-1 gap-3">
      <Form onSubmit={(typed) => chosen && preview.show({ ...on, remedy: filledIn(chosen, typed) })}>
        <fieldset className="grid min-w-0 grid-cols-1 gap-2">
          <legend className="sr-only">The ruling</legend>
          {offers.map((offer) => (
            <div key={offer.label}>
              {offer === firstOnGame && (
                <p className="my-2 text-sm font-semibold text-muted">Or on the whole game</p>
              )}
              <Checkbox
                type="radio"
                name="offer"
                required
                className="rounded-xl border bg-page/50 px-3 py-2.5 wrap-anywhere hover:border-edge has-checked:border-accent has-checked:bg-accent/8"
                label={offer.label}
                checked={offer === chosen}
                onChange={() => setLabel(offer.label)}
              />
              {offer === chosen && <Blanks blanks={offer.blanks} />}
            </div>
          ))}
        </fieldset>
        <Button type="submit" variant="primary" busy={preview.busy} className="justify-self-start">
          See what would change
        </Button>
      </Form>
      <RulingDialog preview={preview} proposes={proposes} />
    </div>
  );
}

function Blanks({ blanks }: Pick<OfferFragment, 'blanks'>): ReactNode {
  return (
    <div className="my-2 ml-11 grid max-w-sm gap-2 empty:hidden">
      {blanks.map(({ field, label, isNumber, step, choices }) =>
        choices.length > 0 ? (
          <Select key={field} name={field} label={label}>
            {choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </Select>
        ) : (
          <Field
            key={field}
            name={field}
            label={label}
            autoComplete="off"
            {...(isNumber && {
              type: 'number',
              required: true,
              step: step ?? 1,
              min: -MOST_POINTS,
              max: MOST_POINTS,
            })}
          />
        ),
      )}
    </div>
  );
}

interface ReversalProps {
  readonly disputeId: string;
  readonly ruling: number;
  readonly proposes: boolean;
}

export function ReverseRuling({ disputeId, ruling, proposes }: ReversalProps): ReactNode {
  const preview = useRulingPreview();
  return (
    <div className="grid justify-items-start gap-2">
      <Button
        size="small"
        busy={preview.busy}
        onClick={() => preview.show({ disputeId, remedy: { kind: 'REVERSE', ruling } })}
      >
        Reverse ruling {ruling}
      </Button>
      <RulingDialog preview={preview} proposes={proposes} />
    </div>
  );
}
