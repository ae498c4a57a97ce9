import { roundName } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/icon';
import { describeEnding } from '../describe';
import type { Sight } from './table';

/** The last answer, and who won by it. */
export function LastRound({ view, names }: Sight): ReactNode {
  const round = view.rounds.at(-1);
  if (!round) return null;
  return (
    <section
      key={round.number}
      aria-label="The last round"
      className="flex animate-rise items-center gap-2.5 px-1 text-sm leading-tight"
    >
      <Icon name={round.outcome === 'won' ? 'crown' : 'flag'} className="text-xl text-gold" />
      <p className="min-w-0">
        <span className="block font-semibold">
          {roundName(round, view)} was{' '}
          <span className="font-display tracking-wide text-gold">{round.answer}</span>
        </span>
        <span className="line-clamp-2 text-muted">{describeEnding(round, names)}</span>
      </p>
    </section>
  );
}
