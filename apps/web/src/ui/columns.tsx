import type { ReactNode } from 'react';

/** Cards in two columns of about the same height, on a screen that has room. */
export function Columns({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className="gap-5 space-y-5 *:break-inside-avoid lg:columns-2">{children}</div>;
}
