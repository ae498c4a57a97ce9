import { useEffect, useEffectEvent } from 'react';
import { follow } from '../graphql/connection';
import { SeasonChangedDocument, type SeasonChangedSubscription } from '../graphql/generated/graphql';

export interface SeasonPosition {
  readonly id: string;
  /** Of what is on the screen. After a lost connection, whatever came later is heard of again. */
  readonly position: number;
}

export type SeasonChange = SeasonChangedSubscription['seasonChanged']['changes'][number];

/** Whether a change could show on one fixture. A swap of duties is filed under only one of its two. */
export function bearsOn(fixture: string | undefined, { event, fixtureId }: SeasonChange): boolean {
  return fixtureId === null || fixtureId === fixture || event.includes('Swap');
}

export function useSeasonNews(
  season: SeasonPosition | undefined,
  onNews: () => void,
  matters: (change: SeasonChange) => boolean,
): void {
  const seasonId = season?.id;
  const shown = useEffectEvent(() => season?.position);
  const tell = useEffectEvent((changes: readonly SeasonChange[]) => changes.some(matters) && onNews());
  useEffect(() => {
    if (seasonId)
      return follow(
        SeasonChangedDocument,
        () => ({ seasonId, after: shown() }),
        ({ seasonChanged }) => tell(seasonChanged.changes),
      );
  }, [seasonId]);
}
