import type { TableEntry, WordLists } from '@spellkeeper/game';
import { useState, type ReactNode } from 'react';
import type { Position, TypedMove } from '../games/game-kind';
import { useKind } from '../games/kind-context';
import { latestOf } from '../games/moments';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { CheckSheet } from './check-sheet';
import { describeEntry, latestEntry, moveIn } from './latest-entry';
import type { Sheet } from './use-sheet';

interface Props extends Pick<Sheet, 'enter'> {
  readonly position: Position;
  readonly wordLists: WordLists;
}

/** Where the scorer works, from starting the game to handing it in. */
export function ScorerDesk({ position, wordLists, enter }: Props): ReactNode {
  const kind = useKind();
  const [problem, setProblem] = useState<string | null>(null);
  // The latest last. Each comes back to fill the form, so a slip some hands ago costs little typing.
  const [undone, setUndone] = useState<readonly TypedMove[]>([]);
  const { game } = latestOf(position.moments);
  const { status, turn } = game.summary;
  const latest = latestEntry(position.moments);
  const act = (...entries: TableEntry[]): void => setProblem(enter(...entries));

  function undo(): void {
    const move = moveIn(latest, wordLists);
    act({ type: 'Undo' });
    if (move) setUndone([...undone, move]);
  }

  function enterMoves(...moves: TypedMove[]): string | null {
    const refusal = enter(...moves.map(({ by, move }) => ({ type: 'Move', by, move }) as const));
    // Once play takes another course, what was undone no longer fits.
    const same = moves[0]?.move.type === undone.at(-1)?.move.type;
    if (refusal === null) setUndone(same ? undone.slice(0, -moves.length) : []);
    return refusal;
  }

  if (status === 'waiting') {
    return (
      <section className="felt grid gap-3 rounded-2xl p-4">
        <h2 className="text-2xl">You are keeping score</h2>
        <p className="text-muted">Start once everyone is at the table. If the network drops, just go on.</p>
        <Problem>{problem}</Problem>
        <Button variant="primary" size="large" onClick={() => act({ type: 'Start' })}>
          Start the game
        </Button>
      </section>
    );
  }
  return (
    <>
      {turn?.kind === 'sheet' ? (
        <CheckSheet game={game} position={position} enter={act} />
      ) : (
        <kind.Scoring
          {...position}
          state={game.play}
          wordLists={wordLists}
          undone={undone.at(-1) ?? null}
          enter={enterMoves}
        />
      )}
      <Problem>{problem}</Problem>
      <div className="flex items-center justify-between gap-3 px-1">
        <p role="status" className="min-w-0 text-sm">
          {latest.length > 0 && describeEntry(kind, latest, position.names)}
        </p>
        {latest.length > 0 && (
          <Button className="shrink-0" busy={false} onClick={undo}>
            <Icon name="backspace" /> Undo
          </Button>
        )}
      </div>
    </>
  );
}
