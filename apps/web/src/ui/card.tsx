import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  /** For a link that leads straight to it. */
  readonly id?: string;
  readonly title?: ReactNode;
  /** Sits opposite the title. */
  readonly action?: ReactNode;
  /** On the cloth, for the one card that leads its page. */
  readonly felt?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Card({ id, title, action, felt, className, children }: Props): ReactNode {
  return (
    <section
      id={id}
      className={clsx(
        'min-w-0 p-4',
        felt ? 'felt rounded-3xl sm:p-6' : 'rounded-2xl border bg-surface shadow-card sm:p-5',
        className,
      )}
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
