import type { ReactNode } from 'react';
import { buttonStyle } from '../ui/button-style';
import { Card } from '../ui/card';
import { Disclosure } from '../ui/disclosure';
import { Icon } from '../ui/icon';
import type { Example } from './examples';

export function ExampleFiles({ examples }: { readonly examples: readonly Example[] }): ReactNode {
  return (
    <Card title="What a file can look like">
      <p className="mb-3 text-sm text-muted">
        Yours need not be this tidy. Columns can be in any order, and a title, empty rows and other columns do
        no harm.
      </p>
      <div className="grid grid-cols-1 gap-2">
        {examples.map(({ title, about, fileName, lines }) => (
          <Disclosure key={fileName} title={title} summary={about}>
            <pre
              tabIndex={0}
              role="group"
              aria-label={title}
              className="mb-3 overflow-x-auto rounded-lg bg-sunken p-3 text-xs"
            >
              {lines.join('\n')}
            </pre>
            <a
              download={fileName}
              href={`data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${lines.join('\r\n')}\r\n`)}`}
              className={buttonStyle({ size: 'small' })}
            >
              <Icon name="download" /> Download {fileName}
            </a>
          </Disclosure>
        ))}
      </div>
    </Card>
  );
}
