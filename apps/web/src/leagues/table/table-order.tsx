import type { ReactNode } from 'react';
import type { StandingFragment, TableStep } from '../../graphql/generated/graphql';
import { Disclosure } from '../../ui/disclosure';
import { listOf } from '../../ui/wording';
import { LeadWorking, type TableRowAddress } from './lead-working';
import { STEP_NAMES } from './step-names';

interface Props {
  /** Which table, and how many of its rows come before these. */
  readonly table: TableRowAddress & { readonly season: { readonly position: number } };
  readonly rows: readonly StandingFragment[];
  readonly steps: readonly TableStep[];
  readonly lots: { commitment: string; seed: string | null; order: { name: string }[] };
}

/** Why each team is above the next. */
export function TableOrder({ table, rows, steps, lots }: Props): ReactNode {
  const { season, skip, ...where } = table;
  const address = { number: season.number, league: { address: season.league.address } };
  return (
    <Disclosure
      title="Why this order?"
      summary={`By ${steps.map((step) => STEP_NAMES[step]).join(', then ')}.`}
    >
      <ol className="grid grid-cols-1 text-sm">
        {rows.slice(0, -1).map(({ team, lead, awaitsPlayOff }, line) => {
          const next = rows[line + 1];
          const reason = (
            <>
              <strong className="font-semibold">{team.name}</strong> {lead ? 'over' : 'and'} {next?.team.name}
              <span className="block text-muted">
                {lead?.explanation ?? (awaitsPlayOff ? 'A play-off will separate them.' : 'They are level.')}
              </span>
            </>
          );
          return (
            <li key={team.id} className="wrap-anywhere">
              {lead && lead.step !== 'LOTS' ? (
                <LeadWorking {...where} season={address} position={season.position} skip={skip + line}>
                  {reason}
                </LeadWorking>
              ) : (
                <p className="py-1.5">{reason}</p>
              )}
            </li>
          );
        })}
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
