import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { count } from '../ui/wording';

/** For a table, a bracket or a title that rests on results which can still be disputed. */
export function ProvisionalNote({ results }: { readonly results: number }): ReactNode {
  if (results === 0) return null;
  return (
    <p className="text-sm text-muted">
      <Badge tone="gold">Provisional</Badge> {count(results, 'result')} of this season can still be disputed.
    </p>
  );
}
