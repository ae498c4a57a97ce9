import { on } from '@spellkeeper/ledger';
import { fixtureId } from '../../leagues/ids';
import { seasonStream } from '../../leagues/streams';
import { isBot } from '../../policy/actor';
import { tell, toEach, type NoticeKind } from '../notice-kind';

export const dutyNotice: NoticeKind<{ readonly fixture: string; readonly player: string }> = {
  name: 'duty',
  label: 'A duty as Moderator',
  reactions: [
    on(seasonStream, {
      ModeratorAssigned({ fixture, player }, jobs, occasion) {
        if (!isBot(player))
          tell(dutyNotice, { fixture: fixtureId(occasion.id, fixture), player }, jobs, occasion);
      },
    }),
  ],
  topic: ({ fixture }) => fixture,

  async audience(about, facts) {
    const fixture = await facts.fixtureToCome(about.fixture);
    return fixture?.duty?.player === about.player ? toEach([about.player], about) : [];
  },

  async word({ fixture }, facts) {
    const [{ name, league, path, zone }, coming] = await Promise.all([
      facts.fixture(fixture),
      facts.fixtureToCome(fixture),
    ]);
    const at = coming?.date?.times?.startsAt;
    return {
      title: `You are the Moderator of ${name}`,
      detail: league,
      path: `${path}#moderator`,
      time: at ? { label: 'Starts', at, zone } : null,
    };
  },
};
