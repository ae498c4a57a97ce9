import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { follow } from '../../graphql/connection';
import { GameGoesOnDocument } from '../../graphql/generated/graphql';
import { useKind } from '../kind-context';
import type { Moment } from '../moments';

const TURNING_POINTS = ['GameStarted', 'GameEnded', 'RulingMade'];

/** Loads a game again at each landmark or ruling. Adding its new events would not do: old secrets may have opened. */
export function useFreshReplay(id: string, last: Moment): void {
  const kind = useKind();
  const router = useRouter();
  const after = last.version;

  useEffect(() => {
    return follow(
      GameGoesOnDocument,
      () => ({ game: id, after }),
      ({ gameUpdates: { events } }) => {
        if (events.some(({ type }) => TURNING_POINTS.includes(type) || kind.landmarks.includes(type)))
          router.refresh();
      },
    );
  }, [after, id, kind, router]);
}
