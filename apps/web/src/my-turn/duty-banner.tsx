'use client';

import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import { factsOf } from '../games/game-facts';
import { DutiesDocument, type DutiesQuery } from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { fixtureTitle } from '../leagues/league-wording';
import { Icon } from '../ui/icon';
import { usePolling } from './use-polling';

const ON_DUTY_EVERY_MS = 4_000;
/** A duty is given when its round opens, which is before line-ups, let alone a claim. */
const OFF_DUTY_EVERY_MS = 60_000;

/** Calls a Moderator, who may well be playing on another board, to a decision that waits for them. */
export function DutyBanner(): ReactNode {
  const path = usePathname();
  const [viewer, setViewer] = useState<DutiesQuery['viewer']>(null);
  const duties = viewer?.moderatorDuties ?? [];

  async function ask(): Promise<void> {
    // With no answer, the last one stands until the next try.
    const answer = await request(DutiesDocument).catch(() => null);
    if (answer) setViewer(answer.viewer);
  }
  usePolling(ask, duties.length > 0 ? ON_DUTY_EVERY_MS : OFF_DUTY_EVERY_MS, path);

  const [first, ...others] = duties.flatMap((fixture) =>
    fixture.openDecisions.flatMap(({ number, game }) =>
      game?.viewer?.moderates && gamePath(game) !== path ? [{ fixture, number, game }] : [],
    ),
  );
  return (
    <div aria-live="assertive" aria-atomic className="sticky top-0 z-40">
      {first && (
        <aside aria-label="Moderator’s duty" className="bg-accent text-on-accent shadow-card">
          <LazyLink
            href={gamePath(first.game)}
            className="mx-auto flex min-h-11 max-w-6xl items-center gap-3 px-4 py-1.5 text-sm -outline-offset-4 outline-on-accent"
          >
            <Icon name="flag" />
            <span className="flex min-w-0 flex-wrap gap-x-3">
              <strong className="underline underline-offset-3">
                {factsOf(first.game.rules).decision.task} as Moderator
                {others.length > 0 && ` (1 of ${others.length + 1})`}
              </strong>{' '}
              <span className="truncate">
                Board {first.number}, {fixtureTitle(first.fixture)}
              </span>
            </span>
          </LazyLink>
        </aside>
      )}
    </div>
  );
}
