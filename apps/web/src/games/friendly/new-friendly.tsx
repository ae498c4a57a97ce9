'use client';

import { DEFAULT_OPTIONS, MOST_HANDS, MOST_PLAYERS } from '@spellkeeper/wxyzaerds';
import { useState, type ReactNode } from 'react';
import type { ClockInput } from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Segmented } from '../../ui/segmented';
import { Problem } from '../../ui/states';
import { Stepper } from '../../ui/stepper';
import { ClockFields } from '../clock-fields';
import { HouseRuleFields } from '../wxyzaerds/options/house-rule-fields';
import { houseRulesInput, RULEBOOK } from '../wxyzaerds/options/house-rules';
import { NameField } from './name-field';
import { SHORT_GAME } from './play-now';
import { useNewFriendly } from './use-new-friendly';

const COMPANY = {
  friend: { label: 'A friend', friends: 1, bots: 0, hint: 'You get a link to send them.' },
  bot: { label: 'A bot', friends: 0, bots: 1, hint: 'It plays the best single word that it can find.' },
  group: {
    label: 'A group',
    friends: 2,
    bots: 1,
    hint: `Friends by link and bots, up to ${MOST_PLAYERS} players.`,
  },
  solo: { label: 'Solo', friends: 0, bots: 0, hint: 'Just you and the dice.' },
};

const COMPANIES = (['friend', 'bot', 'group', 'solo'] as const).map((value) => ({
  value,
  label: COMPANY[value].label,
}));

const MEDIUM_GAME = 12;

const LENGTHS = [
  { value: SHORT_GAME, label: 'Short' },
  { value: MEDIUM_GAME, label: 'Medium' },
  { value: DEFAULT_OPTIONS.hands, label: 'Full game' },
];

export function NewFriendly({ needsName }: { readonly needsName: boolean }): ReactNode {
  const { create, busy, problem } = useNewFriendly();
  const [name, setName] = useState('');
  const [company, setCompany] = useState<keyof typeof COMPANY>('friend');
  const [group, setGroup] = useState<{ friends: number; bots: number }>(COMPANY.group);
  const [hands, setHands] = useState(MEDIUM_GAME);
  const [clock, setClock] = useState<ClockInput | null>(null);
  const [rules, setRules] = useState(RULEBOOK);
  const { friends, bots } = company === 'group' ? group : COMPANY[company];

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        create({ people: friends + 1, bots, clock, wxyzaerds: { ...houseRulesInput(rules), hands } }, name);
      }}
    >
      <Card className="grid grid-cols-1 gap-6">
        <div className="grid gap-3">
          <Segmented
            label="Who with"
            hint={COMPANY[company].hint}
            value={company}
            options={COMPANIES}
            onChange={setCompany}
          />
          {company === 'group' && (
            <>
              <Stepper
                label="Friends"
                value={friends}
                min={0}
                max={MOST_PLAYERS - 1 - (bots || 0)}
                onChange={(value) => setGroup({ bots, friends: value })}
              />
              <Stepper
                label="Bots"
                value={bots}
                min={0}
                max={MOST_PLAYERS - 1 - (friends || 0)}
                onChange={(value) => setGroup({ friends, bots: value })}
              />
            </>
          )}
        </div>
        <div className="grid gap-3">
          <Segmented label="How long" value={hands} options={LENGTHS} onChange={setHands} />
          <Stepper label="Hands each" value={hands} min={1} max={MOST_HANDS} onChange={setHands} />
        </div>
        <ClockFields value={clock} onChange={setClock} />
        <HouseRuleFields value={rules} onChange={setRules} />
        {needsName && <NameField value={name} onChange={setName} />}
        <Problem>{problem}</Problem>
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {friends > 0 ? 'Create the game' : 'Start the game'}
        </Button>
      </Card>
    </form>
  );
}
