import { changed } from '@spellkeeper/decider';
import type { Ruling } from './decrees';
import type { BoardPlace, Clock, GameCreated, HostEvent } from './events';
import type { Feat } from './feats';
import type { GameResult, Turn } from './rules';
import { tableOf, type Table } from './table/table';

export type GameStatus = 'waiting' | 'playing' | 'finished' | 'cancelled';

export interface Seat {
  readonly side: number;
  readonly player: string | null;
  readonly bot: boolean;
  readonly guest?: true;
  /** The player's contribution to the draws, given on saying that they are ready. */
  readonly value: string | null;
}

interface TimedTurn extends Turn {
  /** Downtime before this moment has already been given back. */
  readonly since: number;
  readonly deadline: number | null;
}

export interface GameOutcome extends GameResult {
  readonly voided: boolean;
  readonly feats: readonly Feat[];
}

/** What is known of any game without its rules. All of it is public. */
export interface GameSummary {
  readonly rules: string;
  readonly status: GameStatus;
  readonly createdAt: number;
  readonly seats: readonly Seat[];
  readonly scores: readonly number[];
  readonly creator: string | null;
  readonly board: BoardPlace | null;
  readonly circle: string | null;
  readonly sample: boolean;
  /** Null for a game that is played online. */
  readonly table: Table | null;
  /** The sides that would rather play this online board at a table. */
  readonly askingForTable: readonly number[];
  readonly clock: Clock | null;
  readonly timeLeft: readonly number[];
  readonly turn: TimedTurn | null;
  /** The name of the latest play turn, which outlasts a decision. */
  readonly lastPlay: string | null;
  /** As ruled. */
  readonly result: GameOutcome | null;
  /** Oldest first, with those that were reversed. */
  readonly rulings: readonly Ruling[];
  /** To the seed that the next draw comes from. */
  readonly commitment: string;
  readonly seedRenewals: number;
  readonly seed: string | null;
}

export function summarise(created: GameCreated): GameSummary {
  const { rules, seats, creator, board, sample, table, clock, commitment, at } = created;
  return {
    rules,
    status: 'waiting',
    createdAt: at,
    seats: seats.map((seat) => ({ ...seat, value: null })),
    scores: seats.map(() => 0),
    creator,
    board,
    circle: created.circle,
    sample,
    table: table && tableOf(table, creator),
    askingForTable: [],
    clock,
    timeLeft: clock ? seats.map(() => clock.seconds * 1000) : [],
    turn: null,
    lastPlay: null,
    result: null,
    rulings: [],
    commitment,
    seedRenewals: 0,
    seed: null,
  };
}

export function evolveSummary(summary: GameSummary, event: HostEvent): GameSummary {
  switch (event.type) {
    case 'GameCreated':
      return summarise(event);
    case 'SeatTaken':
      return changeSeat(summary, event.seat, { player: event.player, bot: event.bot, guest: event.guest });
    case 'SeatLeft':
      return changeSeat(summary, event.seat, { player: null, value: null, guest: undefined });
    case 'PlayerReady':
      return changeSeat(summary, event.seat, { value: event.value });
    case 'TableAskedFor':
      return { ...summary, askingForTable: [...summary.askingForTable, event.side] };
    case 'WentToTable':
      return { ...summary, table: tableOf(event.table, null), askingForTable: [], clock: null, timeLeft: [] };
    case 'ScorerNamed':
      return changeTable(summary, () => ({ scorer: event.scorer }));
    case 'EntryMade':
    case 'EntryUndone':
      return changeTable(summary, ({ step }) => ({ step: step + 1, confirmations: [], finalScores: null }));
    case 'ScoresEntered':
      return changeTable(summary, () => ({ finalScores: { scores: event.scores, winner: event.winner } }));
    case 'SheetConfirmed':
      return changeTable(summary, ({ confirmations }) => ({
        confirmations: [
          ...confirmations.filter(({ side }) => side !== event.side),
          { side: event.side, own: event.own },
        ],
      }));
    case 'GameStarted':
      return { ...summary, status: 'playing' };
    case 'TurnBegan': {
      const { kind, name, seats, at, deadline, timeLeft, scores } = event;
      const lastPlay = kind === 'play' ? name : summary.lastPlay;
      return changed(summary, {
        turn: { kind, name, seats, since: at, deadline },
        lastPlay,
        timeLeft,
        scores,
      });
    }
    case 'ClockRestored':
      return {
        ...summary,
        turn: summary.turn && { ...summary.turn, since: event.at, deadline: event.deadline },
      };
    case 'SeedRenewed':
      return { ...summary, commitment: event.commitment, seedRenewals: summary.seedRenewals + 1 };
    case 'GameEnded': {
      const { type, scores, seed, ...result } = event;
      return { ...summary, status: 'finished', turn: null, result, scores, seed };
    }
    case 'RulingMade': {
      const { type, ...ruling } = event;
      return { ...summary, rulings: [...summary.rulings, ruling] };
    }
    case 'ResultRevised': {
      const { type, scores, ...result } = event;
      return { ...summary, result, scores };
    }
    case 'GameCancelled':
      return { ...summary, status: 'cancelled', turn: null };
  }
}

export function isReady(seat: Seat): boolean {
  return seat.bot || seat.value !== null;
}

/** The seat of whichever of these players is in the game. One person has several ids after playing as a guest. */
export function seatOf({ seats, turn }: GameSummary, players: readonly string[]): number | null {
  const held = (seat: Seat | undefined): boolean => !!seat?.player && players.includes(seat.player);
  // A guest who signs in to the account that they were playing against has two.
  const seat = turn?.seats.find((awaited) => held(seats[awaited])) ?? seats.findIndex(held);
  return seat === -1 ? null : seat;
}

/** The players whom the game is waiting for: to get ready, to play, to answer, or to hand in a table's sheet. */
export function awaitedPlayers({ status, seats, turn, table }: GameSummary): string[] {
  if (table) return turn?.kind === 'sheet' && table.scorer ? [table.scorer] : [];
  const awaited = seats.filter((seat, index) =>
    status === 'waiting' ? !isReady(seat) : turn?.seats.includes(index),
  );
  return awaited.flatMap(({ player }) => player ?? []);
}

function changeTable(summary: GameSummary, change: (table: Table) => Partial<Table>): GameSummary {
  const { table } = summary;
  return { ...summary, table: table && { ...table, ...change(table) } };
}

function changeSeat(summary: GameSummary, index: number, change: Partial<Seat>): GameSummary {
  return {
    ...summary,
    seats: summary.seats.map((seat, place) => (place === index ? { ...seat, ...change } : seat)),
  };
}
