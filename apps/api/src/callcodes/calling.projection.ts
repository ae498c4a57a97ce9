import { on, type Projection, type Rows } from '@spellkeeper/ledger';
import { callStream } from './call';
import { codesStream } from './codes';
import { friendlyStream } from './friendly-fixture';

export const callingProjection: Projection = {
  name: 'calling',
  tables: ['CallingTeam', 'Call', 'FriendlyFixture'],
  reactions: [
    on(codesStream, {
      CodesSet({ audience, found, newResponse }, rows: Rows, { id, stored }) {
        if (newResponse) rows.put('CallingTeam', { id, audience, found, changed: stored.position });
        else rows.update('CallingTeam', id, { audience, found });
      },
    }),
    on(callStream, {
      CallMade: ({ team, teams, endsAt }, rows: Rows, { id, stored: { position } }) =>
        rows.put('Call', { id, position, heardBy: [team ?? [], teams].flat(), endsAt: new Date(endsAt) }),
    }),
    on(friendlyStream, {
      FriendlyProposed: ({ parties }, rows: Rows, { id, stored: { position } }) =>
        rows.put('FriendlyFixture', { id, position, parties: parties.map((party) => party.id) }),
    }),
  ],
};
