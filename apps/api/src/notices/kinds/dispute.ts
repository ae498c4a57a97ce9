import { judgesOf } from '@spellkeeper/disputes';
import { on, type Jobs, type Occasion } from '@spellkeeper/ledger';
import { docketStream } from '../../disputes/docket-stream';
import { disputeNode, type DisputeNode } from '../../disputes/dockets';
import { disputeId, seasonOfDocket } from '../../disputes/ids';
import { taskOf } from '../../disputes/queue';
import type { Facts } from '../facts';
import { tell, toEach, type NoticeKind, type Wording } from '../notice-kind';

const TITLES = {
  DisputeRaised: 'A dispute has been raised in',
  DisputeEscalated: 'A dispute has gone to the organiser in',
  DisputeOverdue: 'The captains may now settle a dispute in',
  DisputeReopened: 'A dispute has been reopened in',
  RulingAppealed: 'A ruling has been appealed in',
  RulingProposed: 'A ruling has been proposed in',
  RulingMade: 'A ruling has been made in',
};

interface Development {
  readonly docket: string;
  readonly dispute: number;
  readonly type: keyof typeof TITLES;
}

function develop({ type, dispute }: Omit<Development, 'docket'>, jobs: Jobs, occasion: Occasion): void {
  const kind = type === 'RulingMade' ? rulingNotice : disputeNotice;
  tell(kind, { docket: occasion.id, dispute, type }, jobs, occasion);
}

function topic({ docket, dispute }: Development): string {
  return disputeId(docket, dispute);
}

async function find(about: Development, facts: Facts): Promise<DisputeNode | null> {
  const season = seasonOfDocket(about.docket);
  if (season && !(await facts.realSeason(season))) return null;
  const docket = await facts.dockets.find(about.docket);
  const dispute = docket?.state.disputes[about.dispute - 1];
  return docket && dispute ? disputeNode(docket, dispute) : null;
}

/** The captains, and those who sat at the board in question. */
function partiesTo({ story, docket: { court } }: DisputeNode): (string | null)[] {
  const seated = story.flatMap((event) => (event.type === 'DisputeRaised' ? event.players : []));
  const concerned = seated.length > 0 ? seated : court.parties.map(({ player }) => player);
  return [...concerned, ...court.captains.map(({ player }) => player)];
}

async function word(about: Development, facts: Facts): Promise<Wording> {
  const fixture = seasonOfDocket(about.docket) ? await facts.fixture(about.docket) : null;
  return {
    title: `${TITLES[about.type]} ${fixture?.name ?? 'a friendly of yours'}`,
    detail: fixture?.league,
    path: `/disputes/${topic(about)}#latest`,
  };
}

export const disputeNotice: NoticeKind<Development> = {
  name: 'dispute',
  label: 'A dispute that concerns me',
  reactions: [
    on(docketStream, {
      DisputeRaised: develop,
      DisputeEscalated: develop,
      DisputeOverdue: develop,
      DisputeReopened: develop,
      RulingAppealed: develop,
      RulingProposed: develop,
    }),
  ],
  topic,
  word,

  async audience(about, facts) {
    const dispute = await find(about, facts);
    if (!dispute || !(dispute.hearing ?? dispute.proposal)) return [];
    const judges = judgesOf(dispute.docket.state, dispute, dispute.docket.court)
      .map(({ player }) => player)
      .filter((player) => taskOf(dispute, player));
    return toEach(await facts.admitted([...partiesTo(dispute), ...judges], 'game', topic(about)), about);
  },
};

export const rulingNotice: NoticeKind<Development> = {
  name: 'ruling',
  label: 'A ruling that concerns me',
  reactions: [on(docketStream, { RulingMade: develop })],
  topic,
  word,

  async audience(about, facts) {
    const dispute = await find(about, facts);
    return dispute ? toEach(await facts.admitted(partiesTo(dispute), 'game', topic(about)), about) : [];
  },
};
