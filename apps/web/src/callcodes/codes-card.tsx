'use client';

import { useState, type ReactNode } from 'react';
import type { TeamCodesFragment } from '../graphql/generated/graphql';
import { Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Dialog } from '../ui/dialog';
import { CodesForm } from './codes-form';
import { Cry } from './cry';

/** A team's CallCode for those who may see it, and for its own players the response code too. */
export function CodesCard({ team }: { readonly team: TeamCodesFragment }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { callCode, responseCode, calling, viewerIsMember, viewerCanSetCallCodes } = team;
  if (!callCode && !viewerIsMember) return null;
  const edit = viewerCanSetCallCodes && (
    <Button size="small" onClick={() => setEditing(true)}>
      {callCode ? 'Change the codes' : 'Choose your codes'}
    </Button>
  );
  return (
    <Card title="CallCode" action={edit}>
      <div className="grid justify-items-start gap-3">
        {callCode ? (
          <Cry key={callCode} word={callCode} />
        ) : (
          <p className="text-muted">
            Teams find each other by calling a word of their own, and team-mates reply with a secret second
            one.
            {!viewerCanSetCallCodes && ' Ask your captain to choose yours.'}
          </p>
        )}
        {responseCode && <ResponseCode word={responseCode} />}
        {calling?.isResponseOut && (
          <p className="text-sm font-semibold text-gold">
            Someone who knew the response code has left the team. It may be time for a new one.
          </p>
        )}
        {calling && (
          <>
            <p className="text-sm text-muted">
              {calling.wantsToBeFound
                ? 'The team answers when others call.'
                : 'The team keeps quiet when others call.'}
            </p>
            <ButtonLink href="/call" variant="primary">
              Go out and call
            </ButtonLink>
          </>
        )}
      </div>
      {editing && (
        <Dialog title="The team’s two words" onClose={() => setEditing(false)}>
          <CodesForm team={team} onSaved={() => setEditing(false)} />
        </Dialog>
      )}
    </Card>
  );
}

/** Face down until asked for, since a phone is passed round the table. */
function ResponseCode({ word }: { readonly word: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div className="grid justify-items-start gap-1.5">
      <Button size="small" variant="quiet" onClick={() => setShown(!shown)}>
        {shown ? 'Hide the response code' : 'Show the response code'}
      </Button>
      <Cry key={String(shown)} word={shown ? word : '?????'} hushed={!shown} />
    </div>
  );
}
