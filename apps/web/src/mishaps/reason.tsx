import type { ReactNode } from 'react';

/** What an official wrote, unless it has been erased. */
export function Reason({ children }: { readonly children?: string | null }): ReactNode {
  return children && <p className="text-sm whitespace-pre-line text-muted wrap-anywhere">“{children}”</p>;
}
