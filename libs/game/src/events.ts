import type { EventOf } from '@spellkeeper/decider/schema';
import type { hostEvents } from './schema';

export type HostEvent = EventOf<typeof hostEvents>;
export type HostEventOf<Type extends HostEvent['type']> = Extract<HostEvent, { type: Type }>;

/** An event of a game's stream: the host's own, or one of its rules'. */
export type GameEvent = HostEvent | { readonly type: string };

export type GameCreated = HostEventOf<'GameCreated'>;
export type Clock = NonNullable<GameCreated['clock']>;
export type BoardPlace = NonNullable<GameCreated['board']>;

const HOST_EVENT_TYPES: Record<HostEvent['type'], true> = {
  GameCreated: true,
  SeatTaken: true,
  SeatLeft: true,
  PlayerReady: true,
  TableAskedFor: true,
  WentToTable: true,
  ScorerNamed: true,
  GameStarted: true,
  EntryMade: true,
  EntryUndone: true,
  ScoresEntered: true,
  SheetConfirmed: true,
  TurnBegan: true,
  ClockRestored: true,
  SeedRenewed: true,
  GameEnded: true,
  GameCancelled: true,
  RulingMade: true,
  ResultRevised: true,
};

export function isHostEvent(event: GameEvent): event is HostEvent {
  return event.type in HOST_EVENT_TYPES;
}
