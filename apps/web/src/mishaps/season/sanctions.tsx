import type { ReactNode } from 'react';
import type { SanctionsFragment } from '../../graphql/generated/graphql';
import { describePoints } from '../../leagues/table/describe-penalty';
import { Card } from '../../ui/card';
import { Reason } from '../reason';
import { LiftPenalty, Reinstate } from './team-actions';

interface Props {
  readonly season: SanctionsFragment;
}

/** Why a table is not simply the sum of its results. Nothing while it is. */
export function SanctionsCard({ season }: Props): ReactNode {
  if (season.withdrawals.length + season.penalties.length === 0) return null;
  return (
    <Card title="Withdrawals and penalties">
      <Sanctions season={season} />
    </Card>
  );
}

export function Sanctions({ season, canReverse }: Props & { readonly canReverse?: boolean }): ReactNode {
  const { id, withdrawals, penalties } = season;
  return (
    <ul className="grid grid-cols-1 gap-3 empty:hidden">
      {withdrawals.map(({ team, round, isStruck, reason }) => (
        <Line key={team.id} action={canReverse && <Reinstate seasonId={id} team={team} />}>
          <b>{team.name}</b> withdrew {round > 0 ? `in round ${round}` : 'before round 1'}
          {isStruck && ', and is struck from the table'}.<Reason>{reason}</Reason>
        </Line>
      ))}
      {penalties.map(({ number, team, reason, isLifted, reasonLifted, ...points }) => (
        <Line
          key={number}
          action={canReverse && !isLifted && <LiftPenalty seasonId={id} number={number} team={team.name} />}
        >
          <b>{team.name}</b> lost {describePoints(points)}.<Reason>{reason}</Reason>
          {isLifted && 'That has since been lifted.'}
          <Reason>{reasonLifted}</Reason>
        </Line>
      ))}
    </ul>
  );
}

function Line({ action, children }: { readonly action: ReactNode; readonly children: ReactNode }): ReactNode {
  return (
    <li className="flex items-start gap-3">
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
    </li>
  );
}
