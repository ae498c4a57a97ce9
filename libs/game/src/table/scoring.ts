import { accept, fold, refuse, type Decision } from '@spellkeeper/decider';
import type { GameContext } from '../commands';
import type { GameEvent } from '../events';
import { evolveGame, type Game } from '../game';
import { startWithValue } from '../lobby';
import { askRules, ending, whatFollows } from '../play';
import type { GameTypes, RulesCommand } from '../rules';
import { enterScores } from './final-scores';
import { NOT_AT_A_TABLE } from './setting-up';
import { isTyped, scorersSide, sidesOf, type TableEntry } from './table';

const STALE = refuse('stale-entry', 'The sheet has changed since then, perhaps on another phone.');
const UNFINISHED = refuse('sheet-unfinished', 'The game still has play to come.');

export function scoreAtTable(
  game: Game,
  step: number,
  entry: TableEntry,
  context: GameContext,
): Decision<GameEvent> {
  const { table, status, seats, turn } = game.summary;
  if (!table) return NOT_AT_A_TABLE;
  const { scorer } = table;
  if (scorer === null) return refuse('no-scorer', 'Nobody is keeping score yet.');
  if (step !== table.step) return STALE;
  if (entry.type === 'Start') return startWithValue(game, entry.value, context);
  if (status === 'waiting') return refuse('game-not-started', 'Start the game first.');
  if (!isTyped(game.summary))
    return refuse(
      'dice-were-drawn',
      'The server throws this game’s dice, so nothing is typed in or taken back.',
    );

  switch (entry.type) {
    case 'Move':
    case 'Resign': {
      const mover = entry.type === 'Move' ? entry.by : entry.seat;
      if (mover !== 'moderator' && seats[mover]?.bot !== false)
        return refuse('no-such-seat', 'No person has that seat.');
      return enter(game, scorer, entry, context);
    }
    case 'Scores':
      return enterScores(game, scorer, entry, context);
    case 'Undo':
      return undo(game, scorer, context);
    case 'Confirm':
      return confirmSheet(game, { step, side: entry.side, own: false });
    case 'HandIn':
      return turn?.kind === 'sheet' ? handIn(game, context) : UNFINISHED;
  }
}

function enter(
  game: Game,
  scorer: string,
  command: RulesCommand<GameTypes['move']>,
  context: GameContext,
): Decision<GameEvent> {
  const made = { type: 'EntryMade', scorer };
  let decision = askRules(evolveGame(game, made), [made], command, context);
  // A scorer with no network cannot wait for a job, so the house takes its turns at once.
  while (decision.ok) {
    const after = fold(evolveGame, game, decision.events);
    if (after.summary.turn?.kind !== 'house') break;
    decision = askRules(after, decision.events, { type: 'Proceed' }, context);
  }
  return decision;
}

function undo(game: Game, scorer: string, context: GameContext): Decision<GameEvent> {
  if (!game.undo) {
    const ruled = game.summary.rulings.length > 0;
    return refuse('nothing-to-undo', `There is nothing to undo${ruled ? ' since the last ruling' : ''}.`);
  }
  const undone = { type: 'EntryUndone', scorer };
  const after = evolveGame(game, undone);
  const sequel = whatFollows(after, after.play, context);
  return accept(undone, ...(sequel ? [sequel] : []));
}

function handIn(game: Game, context: GameContext): Decision<GameEvent> {
  const side = scorersSide(game.summary);
  const signed = side === null ? [] : [{ type: 'SheetConfirmed', side, own: true }];
  return accept(...signed, ending(game, game.play, context));
}

/** `own` if it comes from the side's own account, which may follow a confirmation on the scorer's device. */
export function confirmSheet(
  { summary }: Game,
  { step, side, own }: { readonly step: number; readonly side: number; readonly own: boolean },
): Decision<GameEvent> {
  const { table, status, turn, result } = summary;
  if (!table || !isTyped(summary))
    return refuse('not-typed', 'Nothing in this game was typed in, so it has no sheet to confirm.');
  if (step !== table.step) return STALE;
  if (status !== 'finished' && turn?.kind !== 'sheet') return UNFINISHED;
  if (result?.voided) return refuse('game-void', 'This game is void, so its sheet counts for nothing.');
  if (!sidesOf(summary).includes(side)) return refuse('no-such-side', 'This game has no such side.');
  const given = table.confirmations.find((confirmation) => confirmation.side === side);
  return given && (given.own || !own) ? accept() : accept({ type: 'SheetConfirmed', side, own });
}
