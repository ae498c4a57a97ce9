import type { ReactNode } from 'react';
import { RowLink, Rows } from '../frame/row-link';
import type { DisputeLineFragment, DisputeStatus, DisputeTask } from '../graphql/generated/graphql';
import { Badge, type Tone } from '../ui/badge';
import { LocalTime } from '../ui/local-time';
import { disputePath } from './addresses';

const STATUSES: Record<DisputeStatus, [string, Tone]> = {
  OPEN: ['Open', 'bad'],
  APPEALED: ['Under appeal', 'bad'],
  RULED: ['Ruled on', 'accent'],
  WITHDRAWN: ['Withdrawn', 'plain'],
  LAPSED: ['Lapsed', 'plain'],
};

const TASKS: Record<DisputeTask, string> = {
  RULE: 'Rule on a dispute',
  AGREE: 'Answer a proposed ruling',
  ANSWER: 'Answer a dispute',
};

export function nameOfTask(task: DisputeTask, status: DisputeStatus): string {
  return task === 'RULE' && status === 'APPEALED' ? 'Hear an appeal' : TASKS[task];
}

export function StatusBadge({ status }: { readonly status: DisputeStatus }): ReactNode {
  const [name, tone] = STATUSES[status];
  return <Badge tone={tone}>{name}</Badge>;
}

export function whoRaised({ raisedBy }: Pick<DisputeLineFragment, 'raisedBy'>): string {
  return raisedBy ? `Disputed by ${raisedBy.name}` : 'Ruled on unasked';
}

export function Deadline({ hearing }: Pick<DisputeLineFragment, 'hearing'>): ReactNode {
  if (!hearing) return null;
  return hearing.deadline ? (
    <>
      {' '}
      · by <LocalTime at={hearing.deadline} />
    </>
  ) : (
    ' · overdue'
  );
}

/** Open disputes first. */
export function DisputeRows({ disputes }: { readonly disputes: readonly DisputeLineFragment[] }): ReactNode {
  const ordered = disputes.toSorted((one, other) => Number(!one.hearing) - Number(!other.hearing));
  return (
    <Rows>
      {ordered.map((dispute) => (
        <RowLink
          key={dispute.id}
          href={disputePath(dispute)}
          title={dispute.subject.name}
          end={<StatusBadge status={dispute.status} />}
        >
          {whoRaised(dispute)}
          {dispute.viewerTask && (
            <strong className="text-ink">
              {' '}
              · waiting for you
              <Deadline hearing={dispute.hearing} />
            </strong>
          )}
        </RowLink>
      ))}
    </Rows>
  );
}
