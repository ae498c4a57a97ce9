'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { command } from '../../graphql/command';
import { ChooseWayOnDocument, type OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { Problem } from '../../ui/states';
import { count } from '../../ui/wording';
import { SeasonEffects } from '../effects/season-effects';
import { fixtureTitle } from '../league-wording';

const WAYS = [
  {
    way: 'KEEP',
    effects: 'keep',
    title: 'Let the draw stand',
    meaning: 'The teams that went on stay where they are. The corrected result stays on record.',
  },
  {
    way: 'REPLAY',
    effects: 'replay',
    title: 'Follow the corrected result',
    meaning: 'The right teams go on, and the fixtures that this changes are played afresh.',
  },
] as const;

interface Props {
  readonly seasonId: string;
  readonly division: number;
  /** The division's name, if the season has others. */
  readonly name: string | null;
  readonly choice: NonNullable<OrganisedSeasonFragment['divisions'][number]['choice']>;
}

/** The two ways on from a correction that came after later fixtures had begun, each with its effects. */
export function WayOn({ seasonId, division, name, choice }: Props): ReactNode {
  const { fixture, atStake } = choice;
  return (
    <Card title={name ? `${name}: choose the way on` : 'Choose the way on'} className="border-gold">
      <p className="mb-4 max-w-prose text-muted">
        {fixture
          ? `The result of ${fixtureTitle(fixture)} has been corrected`
          : 'A correction has changed who qualifies, or their order'}
        , and {count(atStake.length, 'later fixture has', 'later fixtures have')} already begun. No new round
        opens until you choose.
      </p>
      <div className="grid gap-3 md:grid-cols-2">
        {WAYS.map(({ way, title, meaning, effects: key }) => {
          const effects = choice[key];
          return (
            <section
              key={way}
              aria-label={title}
              className="flex min-w-0 flex-col gap-3 rounded-xl border bg-page/50 p-3"
            >
              <h3 className="text-lg">{title}</h3>
              <p className="text-sm text-muted">{meaning}</p>
              {effects.__typename === 'Refusal' ? (
                <Problem>{effects.message}</Problem>
              ) : (
                <SeasonEffects effects={effects} />
              )}
              <ConfirmedAction
                className="mt-auto self-start"
                label={title}
                question={`${title}?`}
                action="Go on this way"
                perform={() => command(ChooseWayOnDocument, { seasonId, division, choiceId: choice.id, way })}
              >
                {meaning} Your choice is logged.
              </ConfirmedAction>
            </section>
          );
        })}
      </div>
    </Card>
  );
}
