import type { ReactNode } from 'react';
import type { PointsChangeFragment, RulingEffectsFragment } from '../graphql/generated/graphql';
import { EffectLists, SeasonEffects } from '../leagues/effects/season-effects';
import { halves } from '../leagues/league-wording';
import { figure } from '../ui/wording';

function describePoints({ name, before, after }: PointsChangeFragment): string {
  return `${name}: ${before === after ? `stays on ${figure(after)}` : `from ${figure(before)} to ${figure(after)}`}`;
}

const score = ({ home, away }: { home: number; away: number }): string => `${halves(home)}–${halves(away)}`;

/** From the hand up to the season. */
export function RulingEffects({ effects }: { readonly effects: RulingEffectsFragment }): ReactNode {
  const { order, parts, totals, notes, fixture, season } = effects;
  // A finished fixture's score is among the season's effects.
  const scored =
    fixture && !season?.fixtures.some(({ change }) => change === 'RESULT')
      ? [`${fixture.name}: from ${score(fixture.before)} to ${score(fixture.after)}`]
      : [];
  return (
    <section aria-label="What would change" className="grid grid-cols-1 gap-3">
      {/* It takes the focus, or a long preview would open scrolled down to its reason. */}
      <p tabIndex={0} className="rounded-xl bg-sunken px-3 py-2 font-semibold wrap-anywhere text-ink">
        {order}
      </p>
      <EffectLists
        lists={[
          { title: 'Points', lines: parts.map(describePoints) },
          { title: 'Totals', lines: totals.map(describePoints) },
          { title: 'The result', lines: [...notes, ...scored] },
        ]}
        otherwise="No score would change."
      />
      {season && <SeasonEffects effects={season} />}
    </section>
  );
}
