import { useEffect, useEffectEvent } from 'react';
import { follow } from '../graphql/connection';
import { SeasonChangedDocument } from '../graphql/generated/graphql';

export interface SeasonPosition {
  readonly id: string;
  /** Of what is on the screen. After a lost connection, whatever came later is heard of again. */
  readonly position: number;
}

export function useSeasonNews(season: SeasonPosition | undefined, onNews: () => void): void {
  const seasonId = season?.id;
  const shown = useEffectEvent(() => season?.position);
  const tell = useEffectEvent(onNews);
  useEffect(() => {
    if (seasonId)
      return follow(
        SeasonChangedDocument,
        () => ({ seasonId, after: shown() }),
        () => tell(),
      );
  }, [seasonId]);
}
