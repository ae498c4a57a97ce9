import {
  isHostEvent,
  type Game,
  type GameCommand,
  type GameEvent,
  type GameTypes,
  type HostEvent,
  type Recovered,
  type TableEntry,
} from '@spellkeeper/game';

type Sent = Recovered<GameTypes['move']>['sent'];

/** The command behind events that only a game at a table has. Null for any others. */
export function tableCommandBehind(
  { summary: { table } }: Game,
  name: string,
  events: readonly GameEvent[],
  sent: Sent,
): GameCommand | null {
  const [first, second] = events;
  if (!first || !isHostEvent(first)) return null;
  if (first.type === 'TableAskedFor') return { type: 'SendToTable', side: first.side };
  if (first.type === 'WentToTable') return { type: 'SendToTable', side: null };
  if (first.type === 'ScorerNamed') return { type: 'TakeScoring', scorer: first.scorer };
  if (!table) return null;
  const { step } = table;
  if (first.type === 'SheetConfirmed' && name === 'ConfirmSheet')
    return { type: name, step, side: first.side };
  const entry: TableEntry | null =
    second && isHostEvent(second) && second.type === 'ScoresEntered'
      ? { ...second, type: 'Scores' }
      : entryBehind(first, sent);
  return entry && name === 'ScoreAtTable' ? { type: name, step, entry } : null;
}

function entryBehind(first: HostEvent, sent: Sent): TableEntry | null {
  switch (first.type) {
    case 'PlayerReady':
      return { type: 'Start', value: first.value };
    case 'GameStarted':
      return { type: 'Start' };
    case 'EntryMade':
      return sent;
    case 'EntryUndone':
      return { type: 'Undo' };
    case 'SheetConfirmed':
      return first.own ? { type: 'HandIn' } : { type: 'Confirm', side: first.side };
    case 'GameEnded':
      return { type: 'HandIn' };
    default:
      return null;
  }
}
