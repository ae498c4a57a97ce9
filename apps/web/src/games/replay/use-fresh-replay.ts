import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { follow } from '../../graphql/connection';
import { GameGoesOnDocument } from '../../graphql/generated/graphql';
import { useKind } from '../kind-context';
import { isOver, type Moment } from '../moments';

/** Loads an unfinished game again at each landmark. Adding its new events would not do: old secrets may have opened. */
export function useFreshReplay(id: string, last: Moment): void {
  const kind = useKind();
  const router = useRouter();
  const after = isOver(last) ? null : last.version;

  useEffect(() => {
    if (after === null) return;
    return follow(
      GameGoesOnDocument,
      () => ({ game: id, after }),
      ({ gameUpdates: { events } }) => {
        if (events.some(({ type }) => type === 'GameEnded' || kind.landmark.types.includes(type)))
          router.refresh();
      },
    );
  }, [after, id, kind, router]);
}
