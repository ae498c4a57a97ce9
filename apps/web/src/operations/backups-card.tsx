import type { ReactNode } from 'react';
import type { BackupKind, BackupsFragment } from '../graphql/generated/graphql';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';
import { Problem } from '../ui/states';
import { TakeBackup } from './server-actions';

const KINDS: Record<BackupKind, string> = {
  DAILY: 'Daily',
  MANUAL: 'Asked for',
  UPGRADE: 'Before an upgrade',
};

function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function BackupsCard({ backups }: { readonly backups: BackupsFragment | null }): ReactNode {
  if (!backups) {
    return (
      <Card title="Backups">
        <p className="text-muted">
          The data is on a PostgreSQL server, so no backup is taken by itself. Have the command{' '}
          <code>spellkeeper backup</code> run every day.
        </p>
      </Card>
    );
  }
  const { folder, files, underWay, failure } = backups;
  return (
    <Card title="Backups" action={<TakeBackup underWay={underWay} />}>
      <Problem>
        {failure && <span className="wrap-anywhere">The latest backup failed. {failure}</span>}
      </Problem>
      {files.length === 0 && (
        <p className="text-muted">None yet. One is taken every day that the server runs.</p>
      )}
      <ul aria-label="Backups" className="divide-y">
        {files.map(({ name, kind, takenAt, bytes }) => (
          <li key={name} className="flex flex-wrap justify-between gap-x-3 py-2">
            <LocalTime at={takenAt} />
            <span className="text-muted">
              {KINDS[kind]}, {size(bytes)}
            </span>
            <code className="w-full text-sm wrap-anywhere text-muted">{name}</code>
          </li>
        ))}
      </ul>
      <p className="mt-3 text-sm text-muted">
        They are in <code className="wrap-anywhere">{folder}</code>, on the same disk as the data, so copy one
        elsewhere now and then. They hold sign-ins and the seeds of games in play, so they cannot be
        downloaded here. To go back to one, run <code>spellkeeper restore FILE --data NEW-FOLDER</code>, and
        start on that folder.
      </p>
    </Card>
  );
}
