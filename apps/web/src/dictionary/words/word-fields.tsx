import type { ReactNode } from 'react';
import type { WordKind } from '../../graphql/generated/graphql';
import { TextArea } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { KIND_NAMES } from '../wording';

const KINDS = (['WIZARD_WORD', 'WORD'] as const).map((value) => ({ value, label: KIND_NAMES[value] }));

export interface Meaning {
  readonly as: WordKind;
  readonly definition: string;
}

interface Props {
  readonly value: Meaning;
  readonly onChange: (meaning: Meaning) => void;
  /** For a starter word, which is always a Wizard Word. */
  readonly fixedKind?: boolean;
}

export function MeaningFields({ value, onChange, fixedKind }: Props): ReactNode {
  return (
    <>
      {!fixedKind && (
        <Segmented
          label="Counts as"
          hint={
            value.as === 'WORD'
              ? 'It scores like any other word.'
              : 'It scores double or more, and grows the pool.'
          }
          value={value.as}
          options={KINDS}
          onChange={(as) => onChange({ ...value, as })}
        />
      )}
      <TextArea
        label="Definition (optional)"
        rows={2}
        maxLength={500}
        value={value.definition}
        onChange={({ target }) => onChange({ ...value, definition: target.value })}
      />
    </>
  );
}
