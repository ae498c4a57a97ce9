import type { ReactNode } from 'react';
import { describeClock } from '../../games/describe-clock';
import { factsOf } from '../../games/game-facts';
import { describeLength, describeWordplayRules } from '../../games/wordplay/options/house-rules';
import { describeHouseRules } from '../../games/wxyzaerds/options/house-rules';
import type { SeasonSettingsFragment } from '../../graphql/generated/graphql';
import { count } from '../../ui/wording';
import { boardsNamed } from '../league-wording';
import { describeFormat, hasTable } from '../stages/describe-format';
import { draftOf, wordplayOptionsOf, type GroupDraft } from '../organise/settings-draft';

function describeGroup(group: GroupDraft, { playedAt }: SeasonSettingsFragment): string {
  const [length, ...houseRules] =
    group.game === 'wordplay'
      ? [describeLength(wordplayOptionsOf(group)), ...describeWordplayRules(wordplayOptionsOf(group))]
      : [`${count(group.length, 'hand')} each`, ...describeHouseRules(group.options)];
  return [
    `${factsOf(group.game).title}, with ${count(group.playersASide, 'player')} a side`,
    `${length}, at ${playedAt === 'ONLINE' ? describeClock(group.clock, group.game) : 'a table with real dice'}`,
    ...(playedAt === 'TABLE_WITH_ROLLS' && group.game === 'wxyzaerds' ? ['Every roll is typed in'] : []),
    ...houseRules,
    ...(group.club ? [`With the puzzles of ${group.club.name}`] : []),
  ].join(' · ');
}

/** A season's settings, in sentences. */
export function SeasonTerms({ settings }: { readonly settings: SeasonSettingsFragment }): ReactNode {
  const { win, draw, loss } = settings.matchPoints;
  const { boardGroups } = draftOf(settings);
  const isMixed = boardGroups.some(({ game }) => game !== settings.spreadFrom);
  const points = settings.drawsAllowed
    ? `${count(win, 'match point')} for a win, ${draw} for a draw, ${loss} for a loss`
    : `${count(win, 'match point')} for a win and ${loss} for a loss, with no draws`;
  const terms = [
    ...describeFormat(settings.divisions),
    ...boardGroups.map(
      (group, place) => `${boardsNamed(boardGroups, place)}: ${describeGroup(group, settings)}`,
    ),
    hasTable(settings.divisions) ? points : 'A level fixture is settled by a play-off board',
    ...(isMixed ? [`Only ${factsOf(settings.spreadFrom).title} boards count for spread`] : []),
  ];
  return (
    <ul className="grid list-disc gap-1 pl-5 text-sm text-muted marker:text-gold">
      {terms.map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
