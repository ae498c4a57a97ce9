'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/field';

/** `page` is the address to add the moment to. */
export function MomentForm({ page }: { readonly page: string }): ReactNode {
  const router = useRouter();
  const [typed, setTyped] = useState('');
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        // A time with no offset is read in the reader's own zone.
        const address = new URL(page, location.href);
        address.searchParams.set('at', new Date(typed).toISOString());
        router.push(address.pathname + address.search);
      }}
    >
      <Field
        label="At any moment"
        type="datetime-local"
        required
        max="9999-12-31T00:00"
        className="flex-1"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit">Show</Button>
    </form>
  );
}
