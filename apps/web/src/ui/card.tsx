import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  /** For a link that leads straight to it. */
  readonly id?: string;
  readonly title?: ReactNode;
  /** Sits opposite the title. */
  readonly action?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Card({ id, title, action, className, children }: Props): ReactNode {
  return (
    <section
      id={id}
      className={clsx('min-w-0 rounded-2xl border bg-surface p-4 shadow-card sm:p-5', className)}
    >
      {title && (
        <div className="mb-3 flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <h2 className="min-w-0 text-xl">{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
