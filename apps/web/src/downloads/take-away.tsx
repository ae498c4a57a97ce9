import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';

/** A download's address, for `DownloadLinks`. */
export function filePath(kind: string, { id }: { readonly id: string }): string {
  return `/files/${kind}/${id}`;
}

interface Props {
  readonly label: string;
  readonly children: ReactNode;
}

/** One thing, with the ways to take it off the site. */
export function TakeAway({ label, children }: Props): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center gap-2 text-sm">
      <span className="mr-auto pr-2 font-semibold text-muted max-sm:w-full">{label}</span>
      <div className="flex flex-wrap items-center gap-2">{children}</div>
    </div>
  );
}

export function PrintLink({ href, children }: { href: string; children?: ReactNode }): ReactNode {
  return (
    <ButtonLink href={href} size="small">
      <Icon name="print" />
      {children ?? 'Print'}
    </ButtonLink>
  );
}
