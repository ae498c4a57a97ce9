import type { ReactNode } from 'react';
import type { StandingFragment, TableStep } from '../../graphql/generated/graphql';
import { Disclosure } from '../../ui/disclosure';
import { listOf } from '../../ui/wording';
import { STEP_NAMES } from './step-names';

interface Props {
  readonly rows: readonly StandingFragment[];
  readonly steps: readonly TableStep[];
  readonly lots: { commitment: string; seed: string | null; order: { name: string }[] };
}

/** Why each team is above the next. */
export function TableOrder({ rows, steps, lots }: Props): ReactNode {
  return (
    <Disclosure
      title="Why this order?"
      summary={`By ${steps.map((step) => STEP_NAMES[step]).join(', then ')}.`}
    >
      <ol className="grid gap-2 text-sm">
        {rows.slice(0, -1).map(({ team, lead }, place) => (
          <li key={team.id}>
            <strong className="font-semibold">{team.name}</strong> {lead ? 'over' : 'and'}{' '}
            {rows[place + 1]?.team.name}
            <span className="block text-muted">{lead?.explanation ?? 'Nothing separates them yet.'}</span>
          </li>
        ))}
      </ol>
      <div className="mt-3 grid grid-cols-1 gap-1 border-t pt-3 text-sm text-muted">
        <p>The lots were sealed before any play, under this SHA-256 fingerprint:</p>
        <code className="text-xs break-all">{lots.commitment}</code>
        {lots.seed && (
          <>
            <p>
              They fell to {listOf(lots.order.map(({ name }) => name))}, in that order. Anyone can check them
              from this seed:
            </p>
            <code className="text-xs break-all">{lots.seed}</code>
          </>
        )}
      </div>
    </Disclosure>
  );
}
