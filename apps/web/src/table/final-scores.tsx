import { MOST_POINTS, sidesOf, type GameSummary } from '@spellkeeper/game';
import { useState, type ReactNode } from 'react';
import { Form } from '../forms/form';
import { sideName } from '../games/naming';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Select } from '../ui/field';
import { Problem } from '../ui/states';
import type { Sheet } from './use-sheet';

interface Props extends Pick<Sheet, 'enter'> {
  readonly summary: GameSummary;
  readonly names: readonly string[];
}

/** For a game that was scored on paper. The other side confirms it like any sheet. */
export function FinalScores({ summary, names, enter }: Props): ReactNode {
  const sides = sidesOf(summary);
  const [asking, setAsking] = useState(false);
  const [typed, setTyped] = useState(sides.map(() => ''));
  const [problem, setProblem] = useState<string | null>(null);
  const scores = typed.map(Number);
  const level = typed.includes('') ? [] : sides.filter((side) => scores[side] === Math.max(...scores));
  const isWordplay = summary.rules === 'wordplay';

  function submit(winner: string): void {
    const start = summary.status === 'waiting' ? [{ type: 'Start' } as const] : [];
    setProblem(enter(...start, { type: 'Scores', scores, winner: winner === '' ? null : Number(winner) }));
  }

  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        Enter final scores alone
      </Button>
      {asking && (
        <Dialog title="Final scores" onClose={() => setAsking(false)}>
          <Form onSubmit={(field) => submit(field('winner'))}>
            <p className="text-sm text-muted">
              Give {isWordplay ? 'the rounds that each side won' : 'each side’s total'}, without any play-off.
              The game will have no play to look back on, and sets no records.
            </p>
            <div className="grid grid-cols-2 items-end gap-3">
              {sides.map((side) => (
                <Field
                  key={side}
                  label={sideName(summary, names, side)}
                  type="number"
                  required
                  min={-MOST_POINTS}
                  max={MOST_POINTS}
                  value={typed[side]}
                  onChange={({ target }) => setTyped(typed.with(side, target.value))}
                />
              ))}
            </div>
            {level.length > 1 && (
              <Select label="The best scores are level" name="winner">
                <option value="">The tie stands</option>
                {level.map((side) => (
                  <option key={side} value={side}>
                    {sideName(summary, names, side)} won the play-off
                  </option>
                ))}
              </Select>
            )}
            <Problem>{problem}</Problem>
            <Button type="submit" variant="primary">
              Put them on the sheet
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
