import type { ReactNode } from 'react';
import { fixturePath } from '../frame/addresses';
import { RowLink, Rows } from '../frame/row-link';
import type { DisputesWaitingFragment } from '../graphql/generated/graphql';
import { fixtureTitle, halves } from '../leagues/league-wording';
import { Card } from '../ui/card';
import { disputePath } from './addresses';
import { Deadline, nameOfTask, StatusBadge } from './dispute-rows';

type Listed = DisputesWaitingFragment['disputes'][number];

const whereIs = ({ subject: { fixture } }: Listed): string =>
  fixture ? fixtureTitle(fixture) : 'A friendly';

/** A row for each dispute that is waiting for the viewer. */
export function disputeTasks({ disputes }: DisputesWaitingFragment, emblem: ReactNode): ReactNode[] {
  return disputes.flatMap((dispute) =>
    dispute.viewerTask ? (
      <RowLink
        key={dispute.id}
        href={disputePath(dispute)}
        emblem={emblem}
        title={nameOfTask(dispute.viewerTask, dispute.status)}
      >
        {whereIs(dispute)} · {dispute.subject.name}
        <Deadline hearing={dispute.hearing} />
      </RowLink>
    ) : (
      []
    ),
  );
}

/** What holds nothing up: disputes that are with someone else, and results that will become final by themselves. */
export function DisputeCards({ disputes, resultsToConfirm }: DisputesWaitingFragment): ReactNode {
  const withOthers = disputes.filter(({ viewerTask }) => !viewerTask);
  return (
    <>
      {withOthers.length > 0 && (
        <Card title="Open disputes">
          <Rows>
            {withOthers.map((dispute) => (
              <RowLink
                key={dispute.id}
                href={disputePath(dispute)}
                title={dispute.subject.name}
                end={<StatusBadge status={dispute.status} />}
              >
                {whereIs(dispute)}
              </RowLink>
            ))}
          </Rows>
        </Card>
      )}
      {resultsToConfirm.length > 0 && (
        <Card title="Results to confirm">
          <Rows>
            {resultsToConfirm.map(({ boardPoints: { home, away }, ...fixture }) => (
              <RowLink
                key={fixture.id}
                href={fixturePath(fixture.season, fixture)}
                title={fixtureTitle(fixture)}
              >
                {halves(home)}–{halves(away)}, provisional · {fixture.season.league.name},{' '}
                {fixture.round.name}
              </RowLink>
            ))}
          </Rows>
        </Card>
      )}
    </>
  );
}
