'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import {
  RebuildReadModelsDocument,
  RetryJobDocument,
  TakeBackupDocument,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { usePolling } from '../my-turn/use-polling';
import { Button } from '../ui/button';
import { Problem } from '../ui/states';

const REFRESH_MS = 2_000;

export function KeepFresh(): null {
  const router = useRouter();
  usePolling(async () => router.refresh(), REFRESH_MS, null);
  return null;
}

export function RetryJob({ job }: { readonly job: string }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  return (
    <>
      <Button size="small" busy={busy} onClick={() => send(RetryJobDocument, { job }).then(refresh)}>
        Try again now
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}

export function Rebuild({ progress }: { readonly progress: number | null }): ReactNode {
  if (progress !== null) {
    return (
      <label className="flex items-center gap-2 text-sm font-medium">
        Rebuilding, {Math.floor(progress * 100)}%
        <progress value={progress} className="w-28 accent-accent" />
      </label>
    );
  }
  return (
    <ConfirmedAction
      size="small"
      label="Rebuild"
      question="Rebuild every read model?"
      action="Rebuild them"
      perform={() => command(RebuildReadModelsDocument, {})}
    >
      Lists and tables are made again from the events. No event changes, and games go on meanwhile.
    </ConfirmedAction>
  );
}

export function TakeBackup({ underWay }: { readonly underWay: boolean }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  return (
    <>
      <Button size="small" busy={busy || underWay} onClick={() => send(TakeBackupDocument, {}).then(refresh)}>
        {underWay ? 'Backing up' : 'Back up now'}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
