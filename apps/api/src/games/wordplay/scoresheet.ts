import { at } from '@spellkeeper/decider';
import type { Sheet } from '@spellkeeper/sheets/writing';
import { roundName, type FinishedRound, type WordplayView } from '@spellkeeper/wordplay';

const UNCOUNTED = { void: 'Void', abandoned: 'Left unfinished', spare: 'Not counted' };
const OFFICIAL_SETTERS = { house: 'The house', moderator: 'The fixture’s Moderator' };

function noteOn({ outcome, winners }: FinishedRound, seat: number): string | null {
  if (outcome !== 'won') return UNCOUNTED[outcome];
  return winners.includes(seat) ? 'Won the round' : null;
}

/** A row for each guesser in each round that has ended. */
export function wordplayScoresheet(view: WordplayView, names: readonly string[]): Sheet {
  return {
    name: 'Scoresheet',
    headings: ['Puzzle', 'Set by', 'Category', 'Answer', 'Name', 'Points', 'Note'],
    rows: view.rounds.flatMap((round) =>
      round.guessers.map((seat) => [
        roundName(round, view),
        typeof round.setBy === 'number' ? at(names, round.setBy) : OFFICIAL_SETTERS[round.setBy],
        round.category,
        round.answer,
        at(names, seat),
        at(round.points, seat),
        noteOn(round, seat),
      ]),
    ),
  };
}
