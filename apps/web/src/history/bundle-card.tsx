'use client';

import type { ReactNode } from 'react';
import { SeasonBundleDocument } from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';
import { useCommand } from '../graphql/use-command';
import { saveFile } from '../records/save-file';
import { Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';

async function download(season: string): Promise<void> {
  const { seasonBundle } = await request(SeasonBundleDocument, { season });
  if (!seasonBundle) throw new Failure('This season can no longer be seen.');
  saveFile(new File([seasonBundle.text], seasonBundle.fileName, { type: 'application/json' }));
}

export function BundleCard({ season }: { readonly season: string }): ReactNode {
  const { run, busy, problem } = useCommand();
  return (
    <Card title="Signed bundle">
      <p className="mb-3 text-sm text-muted">
        The season so far in one file, from which anyone can work its tables out again without this server.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button size="small" busy={busy} onClick={() => run(() => download(season))}>
          <Icon name="down" /> Download the bundle
        </Button>
        <ButtonLink size="small" href="/verify">
          Verify a file
        </ButtonLink>
        <Problem className="w-full">{problem}</Problem>
      </div>
    </Card>
  );
}
