import type { Moment } from './moments';

/** Names by player id. */
export type People = Readonly<Record<string, string>>;

/** Whoever held each seat at that moment. */
export function namesAt({ game }: Moment, people: People): string[] {
  return game.summary.seats.map(({ player }) => (player && people[player]) ?? 'Empty seat');
}

/** Whose command an event came from. */
export function senderName({ sender }: Moment, people: People): string {
  return people[sender] ?? 'the server';
}
