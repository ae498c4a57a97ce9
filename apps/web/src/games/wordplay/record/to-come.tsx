import { CATEGORIES } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { count } from '../../../ui/wording';
import { roundName, setterName } from '../describe';
import type { Sight } from '../table/table';

/** Who moderates next, and the categories that remain. */
export function ToCome({ view, names }: Sight): ReactNode {
  const { nextRound: next, round, rounds, unusedCategories, options, roundsInGame } = view;
  if (view.phase === 'over' || view.phase === 'waiting' || view.playOff) return null;
  const begun = [...rounds.filter(({ outcome }) => outcome !== 'void'), ...(round ? [round] : [])];
  const added = options.addedCategories.filter((name) => !begun.some(({ category }) => category === name));
  const unused = [...unusedCategories, ...added];
  return (
    <Card
      title="To come"
      action={<span className="text-sm text-muted">{count(roundsInGame - begun.length, 'more round')}</span>}
    >
      <p className="text-sm">
        {next ? (
          <>
            {roundName(next, view)} is for{' '}
            <b className="font-semibold">{setterName(next.moderator, names, view.seat)}</b> to set.
          </>
        ) : (
          'If the leaders are level after the last round, they play off.'
        )}
      </p>
      {next && unused.length > 0 && (
        <>
          <ul aria-label="Unused categories" className="mt-2.5 flex flex-wrap gap-1.5">
            {unused.map((name) => (
              <li key={name} className="flex max-w-full">
                <Badge
                  tone={added.includes(name) ? 'plain' : 'accent'}
                  className="shrink! whitespace-normal!"
                >
                  {added.includes(name) && '+ '}
                  {name}
                </Badge>
              </li>
            ))}
          </ul>
          <p className="mt-2 text-xs text-muted">
            {roundsInGame < CATEGORIES.length
              ? 'These categories are left. A short game repeats none.'
              : `These are unused. The game must use each${added.length > 0 ? ' that has no +' : ''}.`}
          </p>
        </>
      )}
    </Card>
  );
}
