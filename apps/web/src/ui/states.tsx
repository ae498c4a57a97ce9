import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from './icon';

interface ProblemProps {
  readonly className?: string;
  readonly children: ReactNode;
}

/** A refusal or a failure, shown and announced. With no children it renders nothing. */
export function Problem({ className, children }: ProblemProps): ReactNode {
  if (!children) return null;
  return (
    <p
      role="alert"
      className={clsx(
        'flex animate-rise items-start gap-2 rounded-xl border border-bad/40 bg-bad/8 px-3 py-2 text-left text-sm font-medium text-bad',
        className,
      )}
    >
      <Icon name="warning" className="mt-0.5" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

interface EmptyProps {
  readonly title: string;
  readonly action?: ReactNode;
  /** What to do next. */
  readonly children?: ReactNode;
}

export function Empty({ title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="grid justify-items-center gap-2 rounded-2xl border border-dashed border-edge/60 px-4 py-8 text-center wrap-anywhere">
      <Icon name="star" className="text-xl text-gold" />
      <p className="font-display text-xl font-semibold">{title}</p>
      {children && <p className="max-w-md text-muted">{children}</p>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { readonly children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-3 text-muted">
      <Icon name="star" className="animate-spin text-gold [animation-duration:2.5s]" />
      {children}
    </p>
  );
}
