import type { ReactNode } from 'react';
import { useCommand } from '../graphql/use-command';
import { Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { fetchRecord } from './fetch-record';

// Some browsers read the file only once the user has chosen where to save it.
const KEEP_MS = 60_000;

async function download(game: string): Promise<void> {
  const file = await fetchRecord(game);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** For a game that has finished. */
export function RecordCard({ game }: { readonly game: string }): ReactNode {
  const { run, busy, problem } = useCommand();
  return (
    <Card title="Signed record">
      <p className="mb-3 text-sm text-muted">
        One file with every move, draw and ruling, which anyone can check without this server.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button size="small" busy={busy} onClick={() => run(() => download(game))}>
          <Icon name="down" /> Download the record
        </Button>
        <ButtonLink size="small" href={`/verify?game=${game}`}>
          Verify this game
        </ButtonLink>
        <Problem className="w-full">{problem}</Problem>
      </div>
    </Card>
  );
}
