import { at } from '@spellkeeper/decider';
import { outcomeOf, unconfirmedSides, type Game, type TableEntry } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import type { Position } from '../games/game-kind';
import { useKind } from '../games/kind-context';
import { sideName } from '../games/naming';
import { Button } from '../ui/button';
import { figure, listOf } from '../ui/wording';

interface Props {
  readonly game: Game;
  readonly position: Position;
  enter(...entries: TableEntry[]): void;
}

/** Play is over. The phone goes to each side in turn, and the last one's agreement hands the sheet in. */
export function CheckSheet({ game, position: { names, view }, enter }: Props): ReactNode {
  const kind = useKind();
  const { summary } = game;
  const [side, ...others] = unconfirmedSides(summary);
  const winners = outcomeOf(game, game.play).winners.map((won) => sideName(summary, names, won));
  const handIn = { type: 'HandIn' } as const;
  return (
    <section aria-label="The final scores" className="felt grid gap-3 rounded-2xl p-4">
      <h2 className="text-2xl">Check the sheet</h2>
      <ul className="divide-y">
        {names.map((name, seat) => (
          <li key={seat} className="flex items-baseline justify-between gap-3 py-2">
            <span className="min-w-0 font-semibold">
              {name}
              <span className="block text-sm font-normal text-muted">
                {!summary.table?.finalScores && kind.breakdown(view, seat)}
              </span>
            </span>
            <span className="text-2xl font-bold tabular-nums">{figure(at(summary.scores, seat))}</span>
          </li>
        ))}
      </ul>
      <p className="text-sm text-muted">
        {names.length > 1 &&
          winners.length > 0 &&
          `${winners.length > 1 ? 'Tied' : 'Top'}: ${listOf(winners)}. `}
        {side !== undefined && `Pass the phone to ${sideName(summary, names, side)}. `}
        Once the sheet is handed in, a slip can no longer be undone.
      </p>
      {side !== undefined && (
        <Button
          variant="primary"
          size="large"
          busy={false}
          onClick={() => enter({ type: 'Confirm', side }, ...(others.length > 0 ? [] : [handIn]))}
        >
          Agreed by {sideName(summary, names, side)}
          {others.length === 0 && ': hand it in'}
        </Button>
      )}
      <Button variant={side === undefined ? 'primary' : 'quiet'} busy={false} onClick={() => enter(handIn)}>
        {side === undefined ? 'Hand in the sheet' : 'Hand it in without their agreement'}
      </Button>
    </section>
  );
}
