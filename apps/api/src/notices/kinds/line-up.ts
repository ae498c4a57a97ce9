import { SIDES, type Side } from '@spellkeeper/competition';
import { on, type Jobs, type Occasion } from '@spellkeeper/ledger';
import { fixtureStream } from '../../leagues/streams';
import { tell, toEach, type NoticeKind } from '../notice-kind';

interface LineUpDue {
  readonly fixture: string;
  /** Each captain's own notice has this. */
  readonly due?: { readonly side: Side; readonly deadline: number; readonly isPlayOff: boolean };
}

function ask(_: unknown, jobs: Jobs, occasion: Occasion): void {
  tell(lineUpNotice, { fixture: occasion.id }, jobs, occasion);
}

export const lineUpNotice: NoticeKind<LineUpDue> = {
  name: 'line-up',
  label: 'A line-up due',
  reactions: [on(fixtureStream, { LineUpsCalled: ask, ReminderGiven: ask })],
  topic: ({ fixture }) => fixture,

  async audience({ fixture: id }, facts) {
    if (!(await facts.fixtureToCome(id))) return [];
    const { state: fixture } = await facts.ledger.read(fixtureStream, id);
    const call = fixture?.calls.at(-1);
    if (!fixture || !call || call.closed || fixture.terms.individual) return [];
    const captains = SIDES.filter((side) => !call.handedIn[side]).map(async (side) => {
      const { captain } = await facts.teams.load(fixture.teams[side]);
      const due = { side, deadline: call.deadline, isPlayOff: call.call > 0 };
      return toEach([captain], { fixture: id, due });
    });
    return (await Promise.all(captains)).flat();
  },

  async word({ fixture, due }, facts) {
    const { name, league, path, zone } = await facts.fixture(fixture);
    return {
      title: `Your line-up is due for ${due?.isPlayOff ? 'the play-off board of ' : ''}${name}`,
      detail: league,
      path: `${path}#line-ups`,
      time: due && { label: 'Hand it in by', at: due.deadline, zone },
    };
  },
};
