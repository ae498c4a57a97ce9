import type { Wordplay } from '@spellkeeper/wordplay';
import { useState, type ReactNode } from 'react';
import { command } from '../../../graphql/command';
import { VoidRoundDocument } from '../../../graphql/generated/graphql';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/dialog';
import { Select } from '../../../ui/field';
import { Icon } from '../../../ui/icon';
import type { LivePosition } from '../../game-kind';
import { roundName } from '../describe';

/** For the fixture's Moderator, when a complaint about a puzzle is upheld. */
export function VoidRound({ id, step, view, busy, act }: LivePosition<Wordplay>): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const past = view.playOff ? [] : view.rounds.filter(({ outcome }) => outcome === 'won');
  const rounds = [...past, ...(view.round ? [{ ...view.round, answer: 'under way' }] : [])];

  function makeVoid(round: number): void {
    setChosen(null);
    void act(() => command(VoidRoundDocument, { game: id, step, round }));
  }

  return (
    <div className="flex items-center justify-between gap-3 px-1 text-sm text-muted">
      <p>You are the fixture’s Moderator. Is a puzzle misspelt, or outside its category?</p>
      <Button size="small" className="shrink-0" onClick={() => setChosen(rounds.at(-1)?.number ?? null)}>
        <Icon name="flag" /> Void a round
      </Button>
      {chosen !== null && (
        <Confirm
          title="Void a round?"
          action="Yes, void it"
          danger
          busy={busy}
          onConfirm={() => makeVoid(chosen)}
          onClose={() => setChosen(null)}
        >
          <Select
            label="Round"
            hint="Its answer is shown, nobody wins it, and it is played again with another puzzle."
            value={chosen}
            onChange={({ target }) => setChosen(Number(target.value))}
          >
            {rounds.map((round) => (
              <option key={round.number} value={round.number}>
                {roundName(round, view)}: {round.answer}
              </option>
            ))}
          </Select>
        </Confirm>
      )}
    </div>
  );
}
