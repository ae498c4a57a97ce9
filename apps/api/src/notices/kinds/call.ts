import { on, type Jobs, type Occasion } from '@spellkeeper/ledger';
import { callStream, isOpen } from '../../callcodes/call';
import { friendlyStream, type FriendlyFixture } from '../../callcodes/friendly-fixture';
import type { Facts } from '../facts';
import { tell, toEach, type NoticeKind } from '../notice-kind';

/** A notice never holds either code. */
export const callNotice: NoticeKind<{ readonly caller: string }> = {
  name: 'call',
  label: 'A team-mate calls our CallCode',
  reactions: [
    on(callStream, {
      CallMade({ team }, jobs: Jobs, occasion) {
        if (team) tell(callNotice, { caller: occasion.id }, jobs, occasion);
      },
    }),
  ],
  topic: ({ caller }) => caller,

  async audience(about, facts) {
    const { state: call } = await facts.ledger.read(callStream, about.caller);
    return isOpen(call, Date.now()) && call.team ? toEach(await facts.playersOf([call.team]), about) : [];
  },

  async word({ caller }, facts) {
    const name = await facts.names.load(caller);
    return { title: `${name} is calling your CallCode`, detail: 'You know the answer.', path: '/call' };
  },
};

interface Friendly {
  readonly fixture: string;
  readonly status: FriendlyFixture['status'];
}

const NEWS = { proposed: 'is proposed', agreed: 'is on', dropped: 'is off' };

function tellOf(status: Friendly['status']): (event: unknown, jobs: Jobs, occasion: Occasion) => void {
  return (_, jobs, occasion) => tell(friendlyNotice, { fixture: occasion.id, status }, jobs, occasion);
}

export const friendlyNotice: NoticeKind<Friendly> = {
  name: 'friendly',
  label: 'A friendly fixture is proposed, agreed or called off',
  reactions: [
    on(friendlyStream, {
      FriendlyProposed: tellOf('proposed'),
      FriendlyAgreed: tellOf('agreed'),
      FriendlyDropped: tellOf('dropped'),
    }),
  ],
  topic: ({ fixture }) => fixture,

  async audience(about, facts) {
    const fixture = await read(about, facts);
    if (fixture?.status !== about.status) return [];
    const told = fixture.parties.slice(about.status === 'proposed' ? 1 : 0);
    const people = told.map(async ({ id, isTeam }) => (isTeam ? facts.playersOf([id]) : [id]));
    return toEach([...new Set((await Promise.all(people)).flat())], about);
  },

  async word(about, facts) {
    const sides = await facts.list((await read(about, facts))?.parties.map(({ id }) => id) ?? []);
    return {
      title: `A friendly between ${sides} ${NEWS[about.status]}`,
      path: `/friendlies/${about.fixture}`,
    };
  },
};

async function read({ fixture }: Friendly, { ledger }: Facts): Promise<FriendlyFixture | null> {
  return (await ledger.read(friendlyStream, fixture)).state;
}
