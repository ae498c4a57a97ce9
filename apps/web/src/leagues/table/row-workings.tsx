import type { ReactNode } from 'react';
import type { SeasonAddress } from '../../frame/addresses';
import type { StandingFragment, WorkingFragment } from '../../graphql/generated/graphql';
import { describePenalty } from './describe-penalty';
import { Terms } from './terms';

interface Props {
  readonly season: SeasonAddress;
  readonly row: Pick<StandingFragment, 'penalty'> & { readonly tieBreaks: readonly WorkingFragment[] };
  readonly forfeitSpread: number;
}

/** What a team's line in the table owes to more than its own results. */
export function RowWorkings({ season, row, forfeitSpread }: Props): ReactNode {
  const penalty = describePenalty(row);
  return (
    <>
      {forfeitSpread > 0 && (
        <p className="mt-3 text-sm text-muted">
          In the table, a bye or a win by forfeit adds {forfeitSpread} to the spread, and a loss by forfeit
          takes as much off.
        </p>
      )}
      {penalty && <p className="mt-3 text-sm text-muted">{penalty}</p>}
      {row.tieBreaks
        .filter(({ terms }) => terms.length > 0)
        .map(({ measure, terms, value }) => (
          <div key={measure} className="mt-5">
            <Terms season={season} title={measure} terms={terms} total={value} />
          </div>
        ))}
    </>
  );
}
