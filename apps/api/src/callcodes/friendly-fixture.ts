import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

export const MOST_BOARDS = 8;

const party = z.strictObject({ id: z.string(), isTeam: z.boolean() });
const seat = { board: z.int(), side: z.int() };

const events = {
  /** Side 0 proposes it. */
  FriendlyProposed: event({
    by: z.string(),
    parties: z.array(party).readonly(),
    boards: z.int(),
    hands: z.int(),
    club: z.string().nullable(),
  }),
  FriendlyAgreed: event({}),
  FriendlyDropped: event({}),
  FriendlySeatTaken: event({ ...seat, player: z.string() }),
  FriendlySeatFreed: event(seat),
};

export type FriendlyEvent = EventOf<typeof events>;
/** A team, or one person. */
export type Party = z.output<typeof party>;

export const FRIENDLY_STATUSES = ['proposed', 'agreed', 'dropped'] as const;

export interface FriendlyFixture {
  readonly by: string;
  readonly parties: readonly Party[];
  readonly hands: number;
  /** The club whose privacy its games share, if either side's is not public. */
  readonly club: string | null;
  readonly status: (typeof FRIENDLY_STATUSES)[number];
  /** For each board, who sits for each side. It has a game once it is full. */
  readonly boards: readonly (readonly (string | null)[])[];
}

export type FriendlyChange =
  | { readonly type: 'AgreeFriendly' | 'DropFriendly' }
  | { readonly type: 'TakeFriendlySeat' | 'FreeFriendlySeat'; readonly board: number; readonly side: number };

/** Someone, with the sides that they belong to. */
export interface Member {
  readonly player: string;
  readonly sides: readonly number[];
}

/** The underscore is in no other game's id. */
export const friendlyGameId = (fixture: string, board: number): string => `${fixture}_${board}`;

export const isFull = (seats: readonly (string | null)[]): seats is readonly string[] =>
  !seats.includes(null);

export function decideFriendly(
  fixture: FriendlyFixture,
  change: FriendlyChange,
  member: Member,
): Decision<FriendlyEvent> {
  if (fixture.status === 'dropped') return refuse('friendly-dropped', 'This friendly has been called off.');
  switch (change.type) {
    case 'AgreeFriendly':
      return agree(fixture, member);
    case 'DropFriendly':
      return fixture.boards.some(isFull)
        ? refuse('friendly-begun', 'A board has been set, so this friendly can no longer be called off.')
        : accept({ type: 'FriendlyDropped' });
    default:
      return changeSeat(fixture, change, member);
  }
}

function agree({ status, by, parties }: FriendlyFixture, { player, sides }: Member): Decision<FriendlyEvent> {
  if (status === 'agreed') return refuse('friendly-agreed', 'This friendly has been agreed already.');
  if (player === by || !sides.includes(1)) return refuse('not-asked', 'It is for the other side to agree.');
  const seated = parties.flatMap(({ id, isTeam }, side): FriendlyEvent[] =>
    isTeam ? [] : [{ type: 'FriendlySeatTaken', board: 1, side, player: id }],
  );
  return accept({ type: 'FriendlyAgreed' }, ...seated);
}

function changeSeat(
  { status, boards }: FriendlyFixture,
  { type, board, side }: Extract<FriendlyChange, { board: number }>,
  { player, sides }: Member,
): Decision<FriendlyEvent> {
  const seats = boards[board - 1];
  if (status !== 'agreed') return refuse('friendly-not-agreed', 'The other side has yet to agree.');
  if (!seats) return refuse('no-such-board', 'This friendly has no such board.');
  if (!sides.includes(side)) return refuse('other-side', 'That seat is for the other side.');
  if (isFull(seats)) return refuse('board-set', 'That board has its two players.');
  if (type === 'FreeFriendlySeat')
    return seats[side]
      ? accept({ type: 'FriendlySeatFreed', board, side })
      : refuse('seat-free', 'Nobody has that seat.');
  if (seats[side]) return refuse('seat-taken', 'Someone has just taken that seat.');
  if (boards.some((other) => other[1 - side] === player))
    return refuse('both-sides', 'You are already playing for the other side.');
  return accept({ type: 'FriendlySeatTaken', board, side, player });
}

function evolve(fixture: FriendlyFixture | null, event: FriendlyEvent): FriendlyFixture | null {
  if (event.type === 'FriendlyProposed') {
    const { by, parties, hands, club } = event;
    const boards = Array.from({ length: event.boards }, () => [null, null]);
    return { by, parties, hands, club, boards, status: 'proposed' };
  }
  if (!fixture) return null;
  if (!('board' in event))
    return { ...fixture, status: event.type === 'FriendlyAgreed' ? 'agreed' : 'dropped' };
  const player = event.type === 'FriendlySeatTaken' ? event.player : null;
  const seats = at(fixture.boards, event.board - 1).with(event.side, player);
  return { ...fixture, boards: fixture.boards.with(event.board - 1, seats) };
}

/** A meeting outside any league, with no Moderator and no deadlines. Each of its boards is an ordinary friendly. */
export const friendlyStream: StreamType<FriendlyFixture | null, FriendlyEvent> = {
  name: 'friendly',
  events,
  initial: null,
  evolve,
};
