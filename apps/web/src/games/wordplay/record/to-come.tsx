import { roundName, CATEGORIES } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { count, listOf } from '../../../ui/wording';
import { setterName } from '../describe';
import type { Sight } from '../table/table';

/** Who moderates next, and the categories that remain. */
export function ToCome({ view, names }: Sight): ReactNode {
  const { nextRound: next, round, rounds, unusedCategories, options, roundsInGame } = view;
  if (view.phase === 'over' || view.phase === 'waiting' || view.playOff) return null;
  const begun = [...rounds.filter(({ outcome }) => outcome !== 'void'), ...(round ? [round] : [])];
  const added = options.addedCategories.filter((name) => !begun.some(({ category }) => category === name));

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
      {next && unusedCategories.length > 0 && (
        <>
          <p className="mt-3 text-sm text-muted">
            {roundsInGame < CATEGORIES.length
              ? 'Categories left to choose from:'
              : 'Categories still to be used:'}
          </p>
          <ul aria-label="Unused categories" className="mt-1 flex flex-wrap gap-1.5">
            {unusedCategories.map((name) => (
              <li key={name} className="flex">
                <Badge tone="accent">{name}</Badge>
              </li>
            ))}
          </ul>
        </>
      )}
      {next && added.length > 0 && (
        <p className="mt-2 text-sm text-muted">Added, and unused so far: {listOf(added)}.</p>
      )}
    </Card>
  );
}
