import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { buttonStyle } from '../ui/button-style';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';

interface Props {
  readonly path: string;
}

export function DownloadOwnData({ path }: Props): ReactNode {
  return (
    <a href={path} download className={buttonStyle({})}>
      <Icon name="download" />
      Download my data
    </a>
  );
}

export function OwnData({ path }: Props): ReactNode {
  return (
    <Card title="Your data">
      <p className="mb-3 text-muted">
        Take a copy of all that this server keeps about you, or leave and have it erased.
      </p>
      <div className="flex flex-wrap gap-2">
        <DownloadOwnData path={path} />
        <ButtonLink href="/account/erase">Erase my account…</ButtonLink>
      </div>
    </Card>
  );
}
