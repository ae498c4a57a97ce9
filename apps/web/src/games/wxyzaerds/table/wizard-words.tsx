import type { WordLists } from '@spellkeeper/game';
import { PERMANENT_WIZARD_WORDS, pinnedLists, type Claim } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Disclosure } from '../../../ui/disclosure';

interface Props {
  readonly lists: WordLists;
  readonly accepted: readonly Claim[];
}

export function WizardWords({ lists, accepted }: Props): ReactNode {
  const claimed = accepted.filter(({ as }) => as === 'wizard-word').map(({ word }) => word);
  const words = new Set([...pinnedLists(lists).wizardWords.words(), ...PERMANENT_WIZARD_WORDS, ...claimed]);
  return (
    <Disclosure title="This game’s Wizard Words">
      <p className="text-sm leading-6 [word-spacing:0.5em]">{[...words].toSorted().join(' ')}</p>
    </Disclosure>
  );
}
