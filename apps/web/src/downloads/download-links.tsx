import type { ReactNode } from 'react';
import { buttonStyle } from '../ui/button-style';
import { Icon } from '../ui/icon';

const LABELS = { xlsx: 'Excel', csv: 'CSV', txt: 'Text' };

interface Props {
  /** Follows “Download”, as in “the table”. */
  readonly what: string;
  /** Without an extension. */
  readonly path: string;
  readonly formats?: readonly (keyof typeof LABELS)[];
}

export function DownloadLinks({ what, path, formats = ['xlsx', 'csv'] }: Props): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-2">
      {formats.map((format) => (
        <a
          key={format}
          href={`${path}.${format}`}
          download
          aria-label={`Download ${what} as ${LABELS[format]}`}
          className={buttonStyle({ size: 'small' })}
        >
          <Icon name="download" />
          {LABELS[format]}
        </a>
      ))}
    </span>
  );
}
