import { on, type Projection, type Rows } from '@spellkeeper/ledger';
import { keeperStream } from '../accounts/name-only';
import { claimStream } from './claim-stream';

export const claimsProjection: Projection = {
  name: 'claims',
  tables: ['NamedPlayer'],
  reactions: [
    on(keeperStream, {
      PlayersNamed({ players }, rows: Rows, { id: keeper }) {
        for (const id of players) rows.put('NamedPlayer', { id, keeper, account: null, claimed: null });
      },
    }),
    on(claimStream, {
      NameTaken: ({ account }, rows: Rows, { id, stored }) =>
        rows.update('NamedPlayer', id, { account, claimed: stored.position }),
    }),
  ],
};
