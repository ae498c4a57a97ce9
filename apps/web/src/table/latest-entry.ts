import { at } from '@spellkeeper/decider';
import { standing, isHostEvent, type WordLists } from '@spellkeeper/game';
import { describeMoment } from '../games/describe-moment';
import type { GameKind, TypedMove } from '../games/game-kind';
import { latestOf, type Moment } from '../games/moments';

/** The moments of the entry that an undo would take back, if there is one. */
export function latestEntry(moments: readonly Moment[]): Moment[] {
  if (!latestOf(moments).game.undo) return [];
  const made = standing(moments).findLast(({ event }) => event.type === 'EntryMade');
  return moments.filter(({ commandId }) => commandId === made?.commandId);
}

export function moveIn(entry: readonly Moment[], wordLists: WordLists): TypedMove | null {
  const { rules, play } = at(entry, 0).game;
  const events = entry.map(({ event }) => event).filter((event) => !isHostEvent(event));
  const { sent } = rules.recover(play, events, wordLists);
  return sent?.type === 'Move' ? sent : null;
}

/** What one entry did, in a sentence or two. */
export function describeEntry(kind: GameKind, entry: readonly Moment[], names: readonly string[]): string {
  const scores = entry.find(({ event }) => event.type === 'ScoresEntered');
  if (scores) return describeMoment(kind, scores, names);
  const own = entry.filter(({ event }) => !isHostEvent(event));
  const telling = own.filter(({ event }) => kind.landmarks.includes(event.type));
  const told = telling.length > 0 ? telling : own.length > 0 ? own.slice(-1) : entry.slice(0, 1);
  return told.map((moment) => describeMoment(kind, moment, names)).join(' ');
}
