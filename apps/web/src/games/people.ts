import type { Moment } from './moments';

/** Names by player id. */
export type People = Readonly<Record<string, string>>;

/** Whoever held each seat at that moment. One that is being given up still has its holder's name. */
export function namesAt(moments: readonly Moment[], moment: Moment, people: People): string[] {
  const held = moment.event.type === 'SeatLeft' ? (moments[moment.version - 2] ?? moment) : moment;
  return held.game.summary.seats.map(({ player }) => (player && people[player]) ?? 'Empty seat');
}

/** Whose command an event came from. */
export function senderName({ sender }: Moment, people: People): string {
  return people[sender] ?? 'the server';
}
