'use client';

import { useEffect, useState, type ReactNode } from 'react';
import type { SeasonAddress } from '../../frame/addresses';
import { LeadWorkingDocument, type LeadWorkingQuery } from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { Icon } from '../../ui/icon';
import { Loading, Problem } from '../../ui/states';
import { Terms } from './terms';

export interface TableRowAddress {
  readonly season: SeasonAddress;
  readonly division: number;
  readonly stage: number;
  readonly group: number;
  readonly afterRound: number | null;
  /** The rows above it. */
  readonly skip: number;
}

interface Props extends TableRowAddress {
  /** The season's, which moves on with each change. */
  readonly position: number;
  readonly children: ReactNode;
}

/** Opens to show two neighbours' figures term by term. A long table has thousands of terms, so they wait to be asked for. */
export function LeadWorking({ children, ...row }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="group/lead" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-lg py-1.5">
        <span className="min-w-0 flex-1">{children}</span>
        <Icon name="next" className="text-muted transition-transform group-open/lead:rotate-90" />
      </summary>
      {isOpen && <BothSums {...row} />}
    </details>
  );
}

function BothSums({
  season,
  position,
  division,
  stage,
  group,
  afterRound,
  skip,
}: Omit<Props, 'children'>): ReactNode {
  const [answer, setAnswer] = useState<LeadWorkingQuery | Error | null>(null);
  const {
    number,
    league: { address },
  } = season;
  useEffect(() => {
    let isLatest = true;
    const show = (news: LeadWorkingQuery | Error): void => {
      if (isLatest) setAnswer(news);
    };
    request(LeadWorkingDocument, { address, number, division, stage, group, afterRound, skip }).then(
      show,
      show,
    );
    return () => {
      isLatest = false;
    };
  }, [address, number, position, division, stage, group, afterRound, skip]);

  if (!answer) return <Loading />;
  if (answer instanceof Error) return <Problem>{answer.message}</Problem>;
  const [row, next] = answer.league?.season?.table ?? [];
  if (!row?.lead || !next) return null;
  const { measure, terms, value, nextTerms, nextValue } = row.lead;
  if (terms.length + nextTerms.length === 0)
    return <p className="pb-2 text-muted">There is nothing to add up.</p>;
  return (
    <div className="mb-2 grid gap-x-6 gap-y-4 rounded-xl bg-sunken p-3 sm:grid-cols-2">
      <Terms season={season} title={`${row.team.name}: ${measure}`} terms={terms} total={value} />
      <Terms season={season} title={`${next.team.name}: ${measure}`} terms={nextTerms} total={nextValue} />
    </div>
  );
}
