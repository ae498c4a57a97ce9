import type { ReactNode } from 'react';
import { useCommand } from '../graphql/use-command';
import { Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { fetchRecord } from './fetch-record';
import { saveFile } from './save-file';

/** For a game that has finished. */
export function RecordCard({ game }: { readonly game: string }): ReactNode {
  const { run, busy, problem } = useCommand();
  return (
    <Card title="Signed record">
      <p className="mb-3 text-sm text-muted">
        One file with every move, draw and ruling, which anyone can check without this server.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button size="small" busy={busy} onClick={() => run(async () => saveFile(await fetchRecord(game)))}>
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
