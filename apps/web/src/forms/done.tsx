import type { ReactNode } from 'react';
import { Icon } from '../ui/icon';

/** Says that something worked. It is always in the page, since a status that arrives with its text is not read out. */
export function Done({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="status" className="text-sm font-semibold text-good empty:sr-only">
      {children && (
        <>
          <Icon name="tick" /> {children}
        </>
      )}
    </p>
  );
}
