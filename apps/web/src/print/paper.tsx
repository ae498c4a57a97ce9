import clsx from 'clsx';
import type { ReactNode } from 'react';
import { QrCode } from './qr-code';

/** The top of a sheet. */
export interface Masthead {
  readonly eyebrow: string;
  readonly title: string;
  readonly details?: ReactNode;
  /** What its QR code opens. */
  readonly link: { readonly url: string; readonly caption: string; readonly code?: string | null };
}

interface Props {
  readonly masthead: Masthead;
  readonly sideways?: boolean;
  readonly children: ReactNode;
}

/** Starts a new page, and runs on to more if it must. */
export function Paper({ masthead: { eyebrow, title, details, link }, sideways, children }: Props): ReactNode {
  return (
    <article className={clsx('paper', sideways && 'sideways')}>
      <div className="mb-1 flex items-center gap-2">
        <div className="grid min-w-0 flex-1 gap-1">
          <p className="text-[0.9em] font-semibold">{eyebrow}</p>
          <h2 className={clsx('leading-[1.1]', title.length > 45 ? 'text-[1.25em]' : 'text-[1.9em]')}>
            {title}
          </h2>
          {details && <p>{details}</p>}
        </div>
        <p className="w-25 text-right text-[0.85em]">
          {link.caption}
          {link.code && (
            <span className="mt-1 block">
              with the code <b className="block text-[1.15em] whitespace-nowrap">{link.code}</b>
            </span>
          )}
        </p>
        <QrCode url={link.url} label={`QR code: ${link.caption}`} className="size-28 shrink-0" />
      </div>
      {children}
    </article>
  );
}

/** Lines to write on, side by side. */
export function WriteIn({ labels }: { readonly labels: readonly string[] }): ReactNode {
  return (
    <div className="mt-9 flex break-inside-avoid gap-6 text-[0.85em]">
      {labels.map((label) => (
        <p key={label} className="min-w-0 flex-1 truncate border-t pt-0.5">
          {label}
        </p>
      ))}
    </div>
  );
}
