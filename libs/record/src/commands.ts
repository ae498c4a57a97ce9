import {
  isHostEvent,
  type Game,
  type GameCommand,
  type GameEvent,
  type Outage,
  type Recovered,
} from '@spellkeeper/game';
import { tableCommandBehind } from './table-commands';

type Sent = Recovered<{ readonly type: string }>['sent'];

/** Events record their command's name but not what it said, so that is worked back from what it did. */
export function commandBehind(
  game: Game,
  name: string,
  events: readonly GameEvent[],
  sent: Sent,
): GameCommand | null {
  const atTable = tableCommandBehind(game, name, events, sent);
  if (atTable) return atTable;
  const first = events.find(({ type }) => type !== 'ClockRestored');
  const hosted = first && hostCommandBehind(game, first, events);
  if (hosted) return hosted;
  if (name === 'CheckClock' || name === 'TakeHouseTurn') return { type: name };
  if (sent?.type !== 'Move') return sent;
  return { type: 'MakeMove', by: sent.by, step: game.rules.step(game.play), move: sent.move };
}

function hostCommandBehind(
  { summary }: Game,
  first: GameEvent,
  events: readonly GameEvent[],
): GameCommand | null {
  if (!isHostEvent(first)) return null;
  switch (first.type) {
    case 'SeatTaken':
    case 'PlayerReady': {
      if (first.type === 'SeatTaken' && first.bot) return { type: 'AddBot', player: first.player };
      const player = first.type === 'SeatTaken' ? first.player : summary.seats[first.seat]?.player;
      const ready = events.filter(isHostEvent).find((event) => event.type === 'PlayerReady');
      const guest = first.type === 'SeatTaken' ? first.guest : undefined;
      return player && ready ? { type: 'JoinGame', player, value: ready.value, guest } : null;
    }
    case 'SeatLeft':
      return { type: 'LeaveGame', seat: first.seat };
    case 'GameStarted':
      return { type: 'StartGame' };
    case 'GameCancelled':
      return { type: 'CancelGame' };
    case 'SeedRenewed':
      return { type: 'RenewSeed', commitment: first.commitment };
    case 'RulingMade':
      return { type: 'Rule', ruling: { id: first.id, reason: first.reason, decree: first.decree } };
    default:
      return null;
  }
}

/** The downtime that a command gave back, if it could have happened: no more can be given than has passed. */
export function outagesBehind({ summary: { turn } }: Game, [first]: readonly GameEvent[]): Outage[] {
  if (!turn || !first || !isHostEvent(first) || first.type !== 'ClockRestored') return [];
  const to = Math.min(turn.since + first.ms, first.at);
  // The second has no length. It is there because the clock runs again from the end of the latest outage.
  return [
    { from: 0, to },
    { from: first.at, to: first.at },
  ];
}
