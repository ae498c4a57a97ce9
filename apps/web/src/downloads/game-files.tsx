import type { ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { DownloadLinks } from './download-links';
import { filePath, PrintLink, TakeAway } from './take-away';

export function GameFiles({ id }: { readonly id: string }): ReactNode {
  return (
    <TakeAway label="Scoresheet">
      <PrintLink href={`${gamePath({ id })}/scoresheet`} />
      <DownloadLinks what="the scoresheet" path={filePath('game-scoresheet', { id })} />
    </TakeAway>
  );
}
