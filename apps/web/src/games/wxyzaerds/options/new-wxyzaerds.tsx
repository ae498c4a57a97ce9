'use client';

import { DEFAULT_OPTIONS, MOST_HANDS, MOST_PLAYERS } from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import { DictionaryField, useDictionaryChoice } from '../../../dictionary/dictionary-field';
import { Segmented } from '../../../ui/segmented';
import { Stepper } from '../../../ui/stepper';
import { FriendlyForm } from '../../friendly/friendly-form';
import { SHORT_GAME } from '../../friendly/play-now';
import { HouseRuleFields } from './house-rule-fields';
import { houseRulesInput, RULEBOOK } from './house-rules';

const COMPANIES = [
  { label: 'A friend', friends: 1, bots: 0, hint: 'You get a link to send them.' },
  { label: 'A bot', friends: 0, bots: 1, hint: 'It starts at once.' },
  { label: 'Solo', friends: 0, bots: 0, hint: 'Just you and the dice.' },
];

const MEDIUM_GAME = 12;

const LENGTHS = [
  { value: SHORT_GAME, label: 'Short' },
  { value: MEDIUM_GAME, label: 'Medium' },
  { value: DEFAULT_OPTIONS.hands, label: 'Full game' },
];

export function NewWxyzaerds({ needsName }: { readonly needsName: boolean }): ReactNode {
  const [hands, setHands] = useState(MEDIUM_GAME);
  const [rules, setRules] = useState(RULEBOOK);
  const dictionary = useDictionaryChoice();
  return (
    <FriendlyForm
      rules="wxyzaerds"
      seats={{ fewest: 1, most: MOST_PLAYERS }}
      companies={COMPANIES}
      terms={{ wxyzaerds: { ...houseRulesInput(rules), hands }, dictionary: dictionary.value }}
      needsName={needsName}
      length={() => (
        <div className="grid gap-3">
          <Segmented label="How long" value={hands} options={LENGTHS} onChange={setHands} />
          <Stepper label="Hands each" value={hands} min={1} max={MOST_HANDS} onChange={setHands} />
        </div>
      )}
    >
      <DictionaryField {...dictionary} />
      <HouseRuleFields value={rules} onChange={setRules} />
    </FriendlyForm>
  );
}
