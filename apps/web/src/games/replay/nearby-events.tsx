import type { ReactNode } from 'react';
import { Card } from '../../ui/card';
import { CopyLink } from '../../ui/copy-link';
import { describeMoment } from '../describe-moment';
import { useKind } from '../kind-context';
import type { Moment } from '../moments';
import { replayAddress } from '../naming';
import { namesAt, type People } from '../people';
import { StepLink } from '../step-link';

const LISTED = 7;

interface Props {
  readonly id: string;
  readonly moments: readonly Moment[];
  readonly people: People;
  readonly step: number;
}

/** The events round the one on show, and its own address. */
export function NearbyEvents({ id, moments, people, step }: Props): ReactNode {
  const kind = useKind();
  const first = Math.max(0, Math.min(step - Math.ceil(LISTED / 2), moments.length - LISTED));
  return (
    <Card title="Events">
      <ol translate="no" className="-mx-2 mb-3 text-sm">
        {moments.slice(first, first + LISTED).map((moment) => (
          <li key={moment.version}>
            <StepLink
              game={id}
              step={moment.version}
              aria-current={moment.version === step ? 'step' : undefined}
              className="flex gap-2 rounded-lg px-2 py-1.5 hover:bg-sunken aria-[current]:bg-sunken aria-[current]:font-semibold"
            >
              <span className="min-w-6 shrink-0 text-muted">{moment.version}</span>
              <span className="min-w-0">{describeMoment(kind, moment, namesAt(moment, people))}</span>
            </StepLink>
          </li>
        ))}
      </ol>
      <CopyLink label="Link to this event" path={replayAddress(id, step)} />
    </Card>
  );
}
