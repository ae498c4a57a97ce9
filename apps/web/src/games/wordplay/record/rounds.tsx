import { at } from '@spellkeeper/decider';
import { roundName, type Wordplay } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Card } from '../../../ui/card';
import type { Position } from '../../game-kind';
import { StepLink } from '../../step-link';
import { describeEnding, setterName } from '../describe';

export const ROUND_ENDINGS = ['RoundWon', 'RoundAbandoned'];

/** Every round that has ended, newest first, each a link to its replay. */
export function Rounds({ id, view, names, moments }: Position<Wordplay>): ReactNode {
  const beginnings = moments.filter(({ event }) => event.type === 'RoundBegan');
  /** The step at which a round's puzzle and racks have all been dealt. */
  const dealt = (number: number): number => {
    const { version } = at(beginnings, number - 1);
    return moments.slice(version).find(({ event }) => event.type === 'TurnBegan')?.version ?? version;
  };
  return (
    <Card title="Rounds">
      {view.rounds.length === 0 ? (
        <p className="text-sm text-muted">Each answer is written here once its round has ended.</p>
      ) : (
        <ol className="-mx-2 max-h-96 divide-y overflow-y-auto">
          {view.rounds.toReversed().map((round) => (
            <li key={round.number}>
              <StepLink
                game={id}
                step={dealt(round.number)}
                className="block rounded-lg px-2 py-1.5 -outline-offset-2 hover:bg-sunken"
              >
                <span className="block truncate text-xs text-muted">
                  {roundName(round, view)} · {round.category} · set by {setterName(round.setBy, names)}
                </span>
                <span className="block font-display font-semibold tracking-wide text-accent">
                  {round.answer}
                </span>
                <span className="block text-sm">{describeEnding(round, names)}</span>
              </StepLink>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
