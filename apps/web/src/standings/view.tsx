import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { StandingsScope } from '../graphql/generated/graphql';
import { Card } from '../ui/card';
import { Empty } from '../ui/states';
import { PageLinks, shown, type Slice } from './paging';

export interface ViewProps {
  /** Null for everyone. */
  readonly of: StandingsScope | null;
  readonly slice: Slice;
}

export function standingsIn<Standings>({ standings }: { readonly standings: Standings | null }): Standings {
  return standings ?? notFound();
}

interface Props<Row> {
  readonly title: string;
  /** How the list is made. */
  readonly note: ReactNode;
  readonly action?: ReactNode;
  readonly empty: string;
  readonly rows: readonly Row[];
  readonly slice: Slice;
  readonly children: (rows: Row[]) => ReactNode;
}

/** A page of a list, or what will fill it. */
export function ListCard<Row>({ title, note, action, empty, rows, slice, children }: Props<Row>): ReactNode {
  return (
    <Card title={title} action={action}>
      <div className="grid grid-cols-1 gap-3">
        <p className="max-w-prose text-sm text-muted">{note}</p>
        {rows.length > 0 && children(shown(rows, slice))}
        {rows.length === 0 &&
          (slice.skip > 0 ? (
            <Empty title="The list is not that long" />
          ) : (
            <Empty title="Nothing yet">{empty}</Empty>
          ))}
        <PageLinks slice={slice} found={rows.length} />
      </div>
    </Card>
  );
}
