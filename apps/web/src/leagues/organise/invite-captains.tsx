'use client';

import { useState, type ReactNode } from 'react';
import { useCommand } from '../../graphql/use-command';
import { saveFile } from '../../records/save-file';
import { Button } from '../../ui/button';
import { CopyText } from '../../ui/copy-link';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Problem } from '../../ui/states';
import { captainLinks, type CaptainLink } from './captain-links';

interface Props {
  readonly seasonId: string;
  readonly individual: boolean;
}

async function download(links: readonly CaptainLink[], individual: boolean): Promise<void> {
  const { writeSheet } = await import('@spellkeeper/sheets/writing');
  const sheet = {
    name: 'Invitations',
    headings: individual ? ['Player', 'Link'] : ['Team', 'Captain', 'Link'],
    rows: links.map(({ team, captain, link }) => (individual ? [team, link] : [team, captain, link])),
  };
  saveFile(
    new File([new Uint8Array(await writeSheet(sheet, 'csv'))], 'invitations.csv', { type: 'text/csv' }),
  );
}

/** Every captain's link at once, to copy one by one or to take into a mail merge. */
export function InviteCaptains({ seasonId, individual }: Props): ReactNode {
  const { busy, problem, run, refresh } = useCommand();
  // Its own, since the other ignores a press while the page behind the dialog is being refreshed.
  const saving = useCommand();
  const [progress, setProgress] = useState('');
  const [links, setLinks] = useState<readonly CaptainLink[] | null>(null);
  const whom = individual ? 'players' : 'captains';

  async function gather(): Promise<void> {
    setLinks(
      await run(() => captainLinks(seasonId, (made, of) => setProgress(`Made ${made} of ${of} links…`))),
    );
    setProgress('');
    refresh();
  }

  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <Button variant="primary" busy={busy} onClick={gather}>
        Invite all the {whom}
      </Button>
      <span role="status" className="text-sm text-muted">
        {progress}
      </span>
      <Problem className="w-full">{problem}</Problem>
      {links && (
        <Dialog title={`Links for the ${whom}`} onClose={() => setLinks(null)}>
          {links.length === 0 ? (
            <p className="text-muted">There is nobody left for you to invite.</p>
          ) : (
            <div className="grid grid-cols-1 gap-3">
              <p className="text-muted">
                These have not joined yet. Send each link to its owner alone, since whoever opens it takes
                their place. For a mail merge, download the list.
              </p>
              <Button busy={saving.busy} onClick={() => saving.run(() => download(links, individual))}>
                <Icon name="download" /> Download the list
              </Button>
              <Problem>{saving.problem}</Problem>
              {links.map(({ team, captain, link }) => (
                <CopyText
                  key={link}
                  label={captain && !individual ? `${team}: ${captain}` : team}
                  text={link}
                />
              ))}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
