import type { ReactNode } from 'react';
import { describeClock } from '../../games/describe-clock';
import { describeHouseRules } from '../../games/wxyzaerds/options/house-rules';
import type { SeasonSettingsFragment } from '../../graphql/generated/graphql';
import { count } from '../../ui/wording';
import { draftOf } from '../organise/settings-draft';

/** A season's settings, in sentences. */
export function SeasonTerms({ settings }: { readonly settings: SeasonSettingsFragment }): ReactNode {
  const { win, draw, loss } = settings.matchPoints;
  const terms = [
    `Every team meets every other ${settings.doubleRoundRobin ? 'twice' : 'once'}`,
    `${count(settings.boards, 'board')}, with ${count(settings.playersASide, 'player')} a side`,
    `${count(settings.hands, 'hand')} each, at ${describeClock(settings.clock)}`,
    settings.drawsAllowed
      ? `${count(win, 'match point')} for a win, ${draw} for a draw, ${loss} for a loss`
      : `${count(win, 'match point')} for a win and ${loss} for a loss, with no draws`,
    ...describeHouseRules(draftOf(settings).houseRules),
  ];
  return (
    <ul className="grid list-disc gap-1 pl-5 text-sm text-muted marker:text-gold">
      {terms.map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
