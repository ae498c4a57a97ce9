import type { ReactNode } from 'react';
import { isThisComputer } from '../frame/addresses';
import { Icon } from '../ui/icon';

interface Props {
  readonly origin: string;
  /** Such as “The QR codes”. */
  readonly what: string;
}

export function UnreachableNote({ origin, what }: Props): ReactNode {
  if (!isThisComputer(origin)) return null;
  return (
    <p className="flex max-w-prose gap-2 text-sm text-gold">
      <Icon name="warning" className="mt-0.5" />
      <span>
        {what} will work only on this computer. To reach others, start Spellkeeper with{' '}
        <code className="whitespace-nowrap">--host 0.0.0.0</code>, or set <code>PUBLIC_URL</code> to its
        address.
      </span>
    </p>
  );
}
