import type { Claim, ValueDice } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Segmented } from '../../../ui/segmented';
import { WORD_KIND_NAMES } from '../describe';
import type { Assessment } from './assess';
import type { HandDraft } from './hand-draft';

const PIPS = [1, 2, 3, 4, 5, 6].map((value) => ({ value, label: value }));
const KEY_ANSWERS = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

interface Props {
  readonly draft: HandDraft;
  change(part: Partial<HandDraft>): void;
}

export function ValueDiceQuestion({ draft: { valueDice }, change }: Props): ReactNode {
  const ask = (die: keyof ValueDice): ReactNode => (
    <Segmented
      label={`The die for the ${die}`}
      value={valueDice[die] ?? 0}
      options={PIPS}
      onChange={(pips) => change({ valueDice: { ...valueDice, [die]: pips } })}
    />
  );
  return (
    <>
      {ask('vowels')}
      {ask('consonants')}
    </>
  );
}

export function KeyQuestion({ draft: { key }, change }: Props): ReactNode {
  return (
    <Segmented
      label="Is WXYZAERDS in the Key’s colours?"
      hint="W brown, X black, Y dark blue, Z green, A orange, E yellow, R purple, D red, S light blue."
      value={key === null ? '' : key ? 'yes' : 'no'}
      options={KEY_ANSWERS}
      onChange={(answer) => change({ key: answer === 'yes' })}
    />
  );
}

export function ClaimChoices({
  assessment: { claims, move },
  change,
}: Pick<Props, 'change'> & { readonly assessment: Assessment }): ReactNode {
  const isMade = ({ word, as }: Claim): boolean => move.claim?.word === word && move.claim.as === as;
  return claims.map((claim) => (
    <Button
      key={claim.word + claim.as}
      size="small"
      variant={isMade(claim) ? 'primary' : 'quiet'}
      aria-pressed={isMade(claim)}
      onClick={() => change({ claim: isMade(claim) ? null : claim })}
    >
      Claim {claim.word} as a {WORD_KIND_NAMES[claim.as]}
    </Button>
  ));
}
