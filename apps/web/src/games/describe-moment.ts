import { at } from '@spellkeeper/decider';
import {
  describeDecree,
  isHostEvent,
  isTyped,
  type Game,
  type GameSummary,
  type HostEvent,
} from '@spellkeeper/game';
import { count, listOf } from '../ui/wording';
import type { GameKind } from './game-kind';
import type { Moment } from './moments';
import { seatsOfSide, sideName } from './naming';

export function describeResult(summary: GameSummary, names: readonly string[]): string {
  const winners = summary.result?.winners ?? [];
  const seats = winners.flatMap((side) => seatsOfSide(summary, side));
  const who = listOf(seats.map((seat) => at(names, seat)));
  if (summary.result?.voided) return 'The game is void';
  if (winners.length === 0) return 'The game was given up';
  if (names.length === 1) return `${who} scored ${count(at(summary.scores, 0), 'point')}`;
  if (winners.length > 1) return `A tie between ${who}`;
  return `${who} won`;
}

function describeHostEvent(event: HostEvent, game: Game, names: readonly string[]): string {
  const { summary } = game;
  switch (event.type) {
    case 'GameCreated':
      if (isTyped(summary)) return 'The game was created, to be played at a table with real dice.';
      return 'The game was created, and its secret seed was sealed.';
    case 'SeatTaken':
      return `${at(names, event.seat)} took a seat.`;
    case 'SeatLeft':
      return `Seat ${event.seat + 1} was given up.`;
    case 'PlayerReady':
      return `${at(names, event.seat)} got ready, and added a random value to the seed.`;
    case 'TableAskedFor':
      return `${sideName(summary, names, event.side)} asked to play at a table.`;
    case 'WentToTable':
      return 'The game was moved to a table, to be played with real dice.';
    case 'ScorerNamed':
      return 'A new scorer took the sheet.';
    case 'EntryMade':
      return 'The scorer typed in what follows.';
    case 'ScoresEntered':
      return `The final scores were entered alone: ${listOf(event.scores.map((score, side) => `${sideName(summary, names, side)} ${score}`))}.`;
    case 'EntryUndone':
      return 'The scorer undid a slip, and took back the latest entry.';
    case 'SheetConfirmed':
      return `The sheet was confirmed for ${sideName(summary, names, event.side)}${event.own ? '' : ', on the scorer’s phone'}.`;
    case 'GameStarted':
      return 'The game began.';
    case 'TurnBegan': {
      const who = listOf(event.seats.map((seat) => at(names, seat)));
      if (event.kind === 'sheet') return 'Play was over, and the sheet was ready to be checked.';
      if (event.kind === 'play') return `${who} to play.`;
      return event.kind === 'house' ? 'The house to play.' : `Waiting for ${who || 'the Moderator'}.`;
    }
    case 'ClockRestored':
      return `The server was down, so the clock was given back ${count(Math.ceil(event.ms / 1000), 'second')}.`;
    case 'SeedRenewed':
      return 'The game was restored from a backup, so a new seed was sealed for the rest of it.';
    case 'GameEnded':
      if (isTyped(summary)) return `${describeResult(summary, names)}.`;
      return `${describeResult(summary, names)}, and the seed was revealed.`;
    case 'GameCancelled':
      return 'The game was called off.';
    case 'RulingMade':
      return describeDecree(game, event.decree, (seat) => at(names, seat));
    case 'ResultRevised':
      return `The result was revised. ${describeResult(summary, names)}.`;
  }
}

/** A sentence on who did what. */
export function describeMoment(
  kind: GameKind,
  { event, sealed, game }: Moment,
  names: readonly string[],
): string {
  if (sealed) return kind.describeSealed?.(event.type) ?? 'Something secret happened.';
  if (isHostEvent(event)) return describeHostEvent(event, game, names);
  return kind.describe(event, game.rules.view(game.play, null), names);
}
