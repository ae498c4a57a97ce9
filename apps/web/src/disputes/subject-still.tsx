'use client';

import { useMemo, type ReactNode } from 'react';
import { useKind } from '../games/kind-context';
import type { LoadedGame } from '../games/load-game';
import { extend } from '../games/moments';
import type { People } from '../games/people';
import { endOf, outlineOf } from '../games/replay/outline';
import { positionAt } from '../games/replay/past-position';

interface Props {
  readonly loaded: LoadedGame;
  readonly people: People;
  readonly part: string | null;
  readonly step: number | null;
}

/** The table at the step that is named, or else at the end of the hand or round. */
export function SubjectStill({ loaded, people, part, step }: Props): ReactNode {
  const kind = useKind();
  const all = useMemo(() => extend(kind.rules, [], loaded.happenings), [kind, loaded.happenings]);
  const outline = useMemo(() => outlineOf(kind, all), [kind, all]);
  const shown = step ?? endOf(outline, part);
  if (!shown) return null;
  return (
    <div className="grid grid-cols-1 *:min-h-0!">
      <kind.Still {...positionAt(shown, { loaded, people, all, outline })} />
    </div>
  );
}
