import clsx from 'clsx';
import type { ReactNode } from 'react';

const WIDTHS = { narrow: 'max-w-md', medium: 'max-w-2xl', wide: 'max-w-6xl' };

interface PageProps {
  readonly width?: keyof typeof WIDTHS;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A page's column, with even gaps between its children. */
export function Page({ width = 'wide', className, children }: PageProps): ReactNode {
  return (
    <div className={clsx('mx-auto flex w-full flex-col gap-6 px-4 py-6 sm:py-10', WIDTHS[width], className)}>
      {children}
    </div>
  );
}

interface HeadingProps {
  readonly title: ReactNode;
  readonly eyebrow?: ReactNode;
  readonly actions?: ReactNode;
  /** A sentence under the title. */
  readonly children?: ReactNode;
}

export function PageHeading({ title, eyebrow, actions, children }: HeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0">
        {eyebrow && <div className="eyebrow mb-1.5">{eyebrow}</div>}
        <h1 className="text-3xl sm:text-4xl">{title}</h1>
        {children && <div className="mt-2 max-w-prose text-muted">{children}</div>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
