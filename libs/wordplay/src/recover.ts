import type { ListsAtHand, Mover, Recovered } from '@spellkeeper/game';
import type { WordplayMove } from './moves';
import { puzzleListOf } from './puzzle-list';
import type { WordplayEvent } from './schema';
import type { WordplayState } from './state';

type Sent = Recovered<WordplayMove>['sent'];

function moved(by: Mover, move: WordplayMove): Sent {
  return { type: 'Move', by, move };
}

function sentBehind({ typed }: WordplayState, [first, second]: readonly WordplayEvent[]): Sent {
  switch (first?.type) {
    case 'FirstModeratorDrawn':
      return typed ? moved(first.seat, { type: 'NameFirstModerator', seat: first.seat }) : null;
    case 'RoundBegan':
      // A Moderator may set any puzzle, so one that they had drawn for them is as good as one that they typed.
      return first.setBy !== 'house' && second?.type === 'PuzzleSet'
        ? moved(first.setBy, { type: 'SetPuzzle', category: first.category, text: second.answer })
        : null;
    case 'DieThrown':
      return typed && second?.type === 'LetterOffered'
        ? moved(first.seat, { type: 'TypeGo', pips: first.pips, letter: second.letter, tiles: second.tiles })
        : moved(first.seat, { type: 'ThrowDie' });
    case 'LetterOffered':
      return moved(first.seat, { type: 'OfferLetter', letter: first.letter });
    case 'PlayerLeftGame':
      return { type: 'Resign', seat: first.seat };
    default:
      return null;
  }
}

export function recover(
  state: WordplayState,
  events: readonly WordplayEvent[],
  lists: ListsAtHand,
): Recovered<WordplayMove> {
  const sent = sentBehind(state, events);
  const entries = Object.entries(lists);
  const missing = entries.filter(([, list]) => list === null).map(([name]) => name);
  const began = events.find((event) => event.type === 'RoundBegan');
  const answer = events.find((event) => event.type === 'PuzzleSet')?.answer;
  if (missing.length === 0 || began?.setBy !== 'house' || answer === undefined) {
    const atHand = entries.flatMap(([name, list]) => (list ? [[name, list] as const] : []));
    return { sent, wordLists: Object.fromEntries(atHand), onTrust: [] };
  }
  // The house draws from all its lists together. Given only this puzzle it must draw it, and every other rule still holds.
  const housePuzzles = puzzleListOf([{ category: began.category, answer }]);
  return { sent, wordLists: { housePuzzles }, onTrust: missing.map((list) => ({ list, entry: answer })) };
}
