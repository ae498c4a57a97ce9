import {
  awaitedPlayers,
  evolveSummary,
  summarise,
  type GameSummary,
  type HostEvent,
} from '@spellkeeper/game';
import { on, type Occasion, type Projection, type Row, type Rows } from '@spellkeeper/ledger';
import { endingRows, NOT_ENDED } from '../standings/standings-rows';
import { anyGame } from './game-stream';

export function summaryIn(row: Pick<Row<'Game'>, 'summary'>): GameSummary {
  // Prisma types every JSON column alike; this one is only ever written below.
  return row.summary as unknown as GameSummary;
}

function columns(
  summary: GameSummary,
): Pick<Row<'Game'>, 'status' | 'players' | 'scorer' | 'awaited' | 'summary'> {
  return {
    status: summary.status,
    players: summary.seats.flatMap(({ player, bot }) => (player === null || bot ? [] : player)),
    scorer: summary.table?.scorer ?? null,
    awaited: awaitedPlayers(summary),
    summary: summary as unknown as Row<'Game'>['summary'],
  };
}

function follow(event: HostEvent, rows: Rows, { id }: Occasion): void {
  rows.update('Game', id, (row) => columns(evolveSummary(summaryIn(row), event)));
}

export const gamesProjection: Projection = {
  name: 'games',
  tables: ['Game'],
  reactions: [
    on(anyGame, {
      GameCreated: (event, rows, { id, stored }) =>
        rows.put('Game', { id, position: stored.position, ...NOT_ENDED, ...columns(summarise(event)) }),
      SeatTaken: follow,
      SeatLeft: follow,
      PlayerReady: follow,
      TableAskedFor: follow,
      WentToTable: follow,
      ScorerNamed: follow,
      GameStarted: follow,
      EntryMade: follow,
      EntryUndone: follow,
      ScoresEntered: follow,
      SheetConfirmed: follow,
      TurnBegan: follow,
      ClockRestored: follow,
      SeedRenewed: follow,
      GameEnded: follow,
      GameCancelled: follow,
      RulingMade: follow,
      ResultRevised: follow,
    }),
    endingRows,
  ],
};
