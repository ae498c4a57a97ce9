import type { ReactNode } from 'react';
import { Icon } from './icon';

interface Props {
  readonly title: string;
  /** What is inside, in a few words. */
  readonly summary?: ReactNode;
  readonly children: ReactNode;
}

export function Disclosure({ title, summary, children }: Props): ReactNode {
  return (
    <details className="group min-w-0 rounded-xl border">
      <summary className="flex min-h-11 list-none items-center gap-3 rounded-xl px-3 py-2">
        <span className="min-w-0 flex-1">
          <span className="font-semibold">{title}</span>
          {summary && <span className="block text-sm text-muted">{summary}</span>}
        </span>
        <Icon name="next" className="text-muted transition-transform group-open:rotate-90" />
      </summary>
      <div className="border-t p-3">{children}</div>
    </details>
  );
}
