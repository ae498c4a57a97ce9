import type { ReactNode } from 'react';
import { numberIn, searched, type Search } from '../frame/addresses';
import { ButtonLink } from '../ui/button';

export interface Slice {
  /** One more than is shown, to learn whether the list goes on. */
  readonly first: number;
  readonly skip: number;
  /** What `skip` is called in the address. */
  readonly name: string;
}

export async function sliceIn(search: Search, name = 'skip', size = 50): Promise<Slice> {
  return { first: size + 1, skip: numberIn(await searched(search, name)) ?? 0, name };
}

export function shown<Row>(rows: readonly Row[], { first }: Slice): Row[] {
  return rows.slice(0, first - 1);
}

/** `found` is how many rows came. */
export function PageLinks({
  slice: { first, skip, name },
  found,
}: {
  readonly slice: Slice;
  readonly found: number;
}): ReactNode {
  if (skip === 0 && found < first) return null;
  const size = first - 1;
  return (
    <p className="flex gap-2">
      {skip > 0 && (
        <ButtonLink size="small" href={`?${name}=${found > 0 ? Math.max(0, skip - size) : 0}`}>
          {found > 0 ? `Previous ${size}` : 'Back to the top'}
        </ButtonLink>
      )}
      {found === first && (
        <ButtonLink size="small" href={`?${name}=${skip + size}`}>
          Next {size}
        </ButtonLink>
      )}
    </p>
  );
}
