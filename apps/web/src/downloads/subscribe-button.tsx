'use client';

import { useState, type ReactNode } from 'react';
import { command } from '../graphql/command';
import {
  LeagueFeedDocument,
  OwnFeedDocument,
  RenewCalendarFeedsDocument,
  TeamFeedDocument,
  type CalendarFeedFragment,
  type OwnFeedQuery,
} from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { buttonStyle } from '../ui/button-style';
import { CopyText } from '../ui/copy-link';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { UnreachableNote } from './unreachable-note';

/** A league by its address, a team by its id, or the viewer. */
export type FeedOwner = { readonly league: string } | { readonly team: string } | 'viewer';

function ask(of: FeedOwner): Promise<OwnFeedQuery> {
  if (of === 'viewer') return request(OwnFeedDocument);
  return 'team' in of
    ? request(TeamFeedDocument, { id: of.team })
    : request(LeagueFeedDocument, { address: of.league });
}

interface Props {
  readonly of: FeedOwner;
  readonly origin: string;
  readonly label: string;
}

/** The address is asked for only on a press, so that no page's source holds a secret one. */
export function SubscribeButton({ of, origin, label }: Props): ReactNode {
  const { busy, problem, run } = useCommand();
  const [feed, setFeed] = useState<CalendarFeedFragment | null>(null);
  const [renewed, setRenewed] = useState(false);

  async function load(): Promise<void> {
    const found = (await ask(of)).owner?.calendarFeed;
    if (!found) throw new Failure('This calendar is not open to you. Sign in, and try again.');
    setFeed(found);
    setRenewed(false);
  }

  async function renew(): Promise<void> {
    await command(RenewCalendarFeedsDocument, {});
    await load();
    setRenewed(true);
  }

  return (
    <>
      <Button size="small" busy={busy} onClick={() => run(load)}>
        <Icon name="calendar" />
        {label}
      </Button>
      {!feed && <Problem className="w-full">{problem}</Problem>}
      {feed && (
        <Dialog title={label} onClose={() => setFeed(null)}>
          <div className="grid grid-cols-1 gap-4">
            <p className="text-muted">
              Subscribe once, and your calendar follows every new date. In Google Calendar or Outlook, add a
              calendar from this address.
            </p>
            <CopyText label="Calendar address" text={origin + feed.path} />
            <a
              href={origin.replace(/^https?/, 'webcal') + feed.path}
              className={buttonStyle({ variant: 'primary' })}
            >
              Open in my calendar app
            </a>
            <UnreachableNote origin={origin} what="The address" />
            {feed.isSecret && (
              <div className="grid justify-items-start gap-2 border-t pt-4 text-sm">
                <p role="status" className="text-muted">
                  {renewed
                    ? 'Your old addresses have stopped working. Subscribe again with the new one above.'
                    : 'This address is yours alone, and anyone who has it can read the calendar. Renewing stops it, with your other secret calendar addresses.'}
                </p>
                <Button variant="danger" size="small" busy={busy} onClick={() => run(renew)}>
                  Renew my addresses
                </Button>
                <Problem>{problem}</Problem>
              </div>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
