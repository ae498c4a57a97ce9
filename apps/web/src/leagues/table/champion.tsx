import type { ReactNode } from 'react';
import type { TeamNameFragment } from '../../graphql/generated/graphql';
import { Crest } from '../../teams/crest';
import { Icon } from '../../ui/icon';

interface Props {
  readonly champion: TeamNameFragment | null;
  readonly conclusion: string | null;
}

/** How a division ended. Nothing until it has. */
export function Champion({ champion, conclusion }: Props): ReactNode {
  if (!conclusion) return null;
  return (
    <section
      aria-label="Champion"
      className="felt flex animate-rise items-center justify-center gap-4 rounded-3xl p-4 sm:gap-7 sm:p-6"
    >
      {champion && (
        <div className="grid justify-items-center">
          <Icon name="crown" className="fill-gold text-3xl text-gold" />
          <Crest of={champion} className="[--crest:4rem]" />
        </div>
      )}
      <div className="min-w-0">
        <p className="eyebrow text-gold">{champion ? 'Champions' : 'It is over'}</p>
        <h2 className="text-2xl sm:text-4xl">{champion?.name ?? 'No champion'}</h2>
        <p className="mt-1 text-muted">{conclusion}</p>
      </div>
    </section>
  );
}
