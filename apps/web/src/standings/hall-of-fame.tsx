import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import { HallOfFameDocument, HonoursViewDocument } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { Empty } from '../ui/states';
import { HonoursBoard } from './honours-board';
import { PageLinks, shown } from './paging';
import { Records } from './records';
import { standingsIn, type ViewProps } from './view';

const LATEST_HONOURS = 6;

/** The latest honours, and the records. `path` is the page's own address. */
export async function HallOfFame({
  of,
  path,
}: Pick<ViewProps, 'of'> & { readonly path: string }): Promise<ReactNode> {
  const { honours, records } = standingsIn(
    await query(HallOfFameDocument, { of, honours: LATEST_HONOURS + 1 }),
  );
  return (
    <>
      {!of?.season && (
        <HonoursBoard honours={honours.slice(0, LATEST_HONOURS)}>
          {honours.length > LATEST_HONOURS && (
            <LazyLink href={`${path}/honours`} className="link">
              The whole roll of honour
            </LazyLink>
          )}
        </HonoursBoard>
      )}
      <Records title="Records" records={records} />
      {records.length === 0 && (
        <Empty title="Every record is there to be set">
          The best hands, words and rounds appear here as soon as a rated game ends.
        </Empty>
      )}
    </>
  );
}

export async function HonoursView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { honours } = standingsIn(await query(HonoursViewDocument, { of, ...slice }));
  return (
    <>
      <HonoursBoard honours={shown(honours, slice)} />
      <PageLinks slice={slice} found={honours.length} />
    </>
  );
}
