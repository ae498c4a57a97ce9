import { on, type Occasion, type Projection, type Row, type Rows } from '@spellkeeper/ledger';
import { deputiesStream } from './deputies-stream';
import { docketStream } from './docket-stream';
import { seasonOfDocket } from './ids';

type DocketRow = Row<'Docket'>;

function change(rows: Rows, { id, stored }: Occasion, to: (row: DocketRow) => Partial<DocketRow>): void {
  if (stored.version === 1) {
    const season = seasonOfDocket(id);
    rows.put('Docket', {
      id,
      season,
      players: [],
      open: [],
      proposals: [],
      provisional: false,
      confirmedBy: [],
      revision: 0,
    });
  }
  rows.update('Docket', id, to);
}

function without(numbers: readonly number[], dropped: number): number[] {
  return numbers.filter((number) => number !== dropped);
}

function opened({ dispute }: { dispute: number }, rows: Rows, occasion: Occasion): void {
  change(rows, occasion, ({ open }) => ({ open: [...open, dispute], confirmedBy: [] }));
}

function settled({ dispute }: { dispute: number }, rows: Rows, occasion: Occasion): void {
  change(rows, occasion, ({ open, proposals }) => ({
    open: without(open, dispute),
    proposals: without(proposals, dispute),
  }));
}

export const docketsProjection: Projection = {
  name: 'dockets',
  tables: ['Docket', 'Deputy'],
  reactions: [
    on(docketStream, {
      DisputeRaised(event, rows, occasion) {
        opened(event, rows, occasion);
        rows.update('Docket', occasion.id, ({ players }) => ({
          players: [...new Set([...players, ...event.players])],
        }));
      },
      RulingAppealed: opened,
      DisputeReopened: opened,
      // It may be a docket's first event.
      ReviewOpened: settled,
      RulingMade: settled,
      DisputeWithdrawn: settled,
      DisputeLapsed: settled,
      RulingProposed: ({ dispute }, rows, occasion) =>
        change(rows, occasion, ({ proposals }) => ({ proposals: [...without(proposals, dispute), dispute] })),
      ProposalDeclined: ({ dispute }, rows, occasion) =>
        change(rows, occasion, ({ proposals }) => ({ proposals: without(proposals, dispute) })),
      DisputeWindowOpened: ({ revision }, rows, occasion) =>
        change(rows, occasion, () => ({ revision, provisional: true, confirmedBy: [] })),
      ResultConfirmed: ({ side }, rows, occasion) =>
        change(rows, occasion, ({ confirmedBy }) => ({ confirmedBy: [...confirmedBy, side] })),
      ResultSuspended: (_, rows, occasion) => change(rows, occasion, () => ({ provisional: false })),
      ResultBecameFinal: (_, rows, occasion) =>
        change(rows, occasion, () => ({ provisional: false, proposals: [] })),
    }),
    on(deputiesStream, {
      DeputyNamed: ({ player }, rows, { id }) =>
        rows.put('Deputy', { id: `${id}/${player}`, league: id, player }),
      DeputyRemoved: ({ player }, rows, { id }) => rows.remove('Deputy', `${id}/${player}`),
    }),
  ],
};
