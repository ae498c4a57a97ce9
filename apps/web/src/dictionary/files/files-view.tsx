import { counted } from '@spellkeeper/decider';
import type { ReactNode } from 'react';
import { DownloadLinks } from '../../downloads/download-links';
import { wordListPath } from '../../games/fetch-word-list';
import { Card } from '../../ui/card';
import type { ViewProps } from '../dictionary-page';
import { ChangeBase } from './change-base';
import { ImportWords } from './import-words';

export function FilesView({ dictionary }: ViewProps): ReactNode {
  const { id, base, sheetPath, textPath, viewerCanEdit } = dictionary;
  return (
    <>
      {viewerCanEdit && (
        <Card title="Import words">
          <ImportWords id={id} />
        </Card>
      )}
      <Card title="Export words">
        <p className="mb-3 text-muted">
          A sheet has its own words with their definitions, and the text file just its Wizard Words. Any
          Dictionary can import either.
        </p>
        <div className="flex flex-wrap gap-2">
          <DownloadLinks what="the Dictionary" path={sheetPath} />
          <DownloadLinks what="the Wizard Words" path={textPath} formats={['txt']} />
        </div>
      </Card>
      <Card title="Base dictionary">
        <p className="text-muted">
          {base ? (
            <>
              Ordinary words come from <bdi className="font-semibold text-ink">{base.name}</bdi>, which has{' '}
              {counted(base.size, 'word')}.{' '}
              <a
                className="link"
                href={wordListPath(base.hash, { dictionary: id })}
                download="Base dictionary.txt"
              >
                Download the list
              </a>
            </>
          ) : (
            'Ordinary words come from our English list, which has British, American, Canadian and Australian spellings.'
          )}
        </p>
        {viewerCanEdit && <ChangeBase id={id} base={base} />}
      </Card>
    </>
  );
}
