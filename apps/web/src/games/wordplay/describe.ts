import { at } from '@spellkeeper/decider';
import { BLANK, groupTiles, roundName } from '@spellkeeper/wordplay';
import type { FinishedRound, Offer, Setter, WordplayEvent, WordplayView } from '@spellkeeper/wordplay';
import { count, listOf } from '../../ui/wording';

type Names = readonly string[];

/** For the middle of a sentence. */
export function setterName(setter: Setter, names: Names, me: number | null = null): string {
  if (setter === me) return 'you';
  return typeof setter === 'number'
    ? at(names, setter)
    : { house: 'the house', moderator: 'the Moderator' }[setter];
}

export function namesOf(seats: readonly number[], names: Names): string {
  return listOf(seats.map((seat) => at(names, seat)));
}

/** "K", or "2 I tiles": "2 Is" would be misread. */
export function tilesName(letter: string, tiles: number): string {
  return tiles === 1 ? letter : `${tiles} ${letter} tiles`;
}

export function listTiles(tiles: string): string {
  return groupTiles(tiles)
    .map(({ letter, count: held }) => tilesName(letter, held))
    .join(', ');
}

/** The board for someone who cannot see it: "3 letters: O, blank, L". */
export function readOut(shown: string): string {
  if (!shown.includes(BLANK)) return shown;
  const spoken: Record<string, string> = { [BLANK]: 'blank', '-': 'hyphen', "'": 'apostrophe' };
  const words = shown.split(' ').map((word) => {
    const length = count(word.replace(/['-]/g, '').length, 'letter');
    return /[^_]/.test(word)
      ? `${length}: ${[...word].map((sign) => spoken[sign] ?? sign).join(', ')}`
      : length;
  });
  return words.join('; then ');
}

/** What came of an offer. */
export function describeAnswer({ tiles, squares, points }: Offer): string {
  const placed = squares.length;
  if (placed === 0) return 'Not needed';
  const spare = tiles > placed ? `, with ${tiles - placed} spare` : '';
  return `${placed} placed on a throw of ${points / placed}${spare}`;
}

const UNCOUNTED = {
  void: 'Declared void',
  abandoned: 'Left unfinished',
  spare: 'Not counted, since the round that it replaced stands',
};

export function describeEnding({ outcome, winners, points }: FinishedRound, names: Names): string {
  if (outcome !== 'won') return UNCOUNTED[outcome];
  const best = count(at(points, at(winners, 0)), 'point');
  return `${winners.length > 1 ? 'Shared' : 'Won'} by ${namesOf(winners, names)} with ${best}`;
}

/** The part that a seat has just now. */
export function describePart({ players, round, nextRound, playOff }: WordplayView, seat: number): string {
  if (at(players, seat).left) return 'Has left';
  const present = round ?? nextRound;
  if (!present) return playOff?.seats.includes(seat) && !playOff.played ? 'In the play-off' : '';
  if (present.moderator === seat) return 'Moderator';
  if (round && nextRound?.moderator === seat) return 'Sets next';
  return present.guessers.includes(seat) ? 'Guessing' : 'Sitting out';
}

export function describeBreakdown({ players, rounds, playOff }: WordplayView, seat: number): string {
  const { roundWins, left } = at(players, seat);
  const playOffs = rounds.filter((round) => round.playOff && round.outcome === 'won');
  const points = playOffs
    .filter(({ guessers }) => guessers.includes(seat))
    .map((round) => round.points[seat]);
  return [
    `${count(roundWins, 'round')} won`,
    points.length > 0 && `play-off ${points.join(', ')}`,
    playOff?.lot === seat && 'won by lot',
    left && 'left the game',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeEvent(event: WordplayEvent, view: WordplayView, names: Names): string {
  const who = 'seat' in event ? at(names, event.seat) : '';
  switch (event.type) {
    case 'FirstModeratorDrawn':
      if (view.typed) return `${at(names, at(view.nextRound?.guessers ?? [0], 0))} is to guess first.`;
      return view.options.puzzlesSetBy === 'players'
        ? `The lot fell to ${who} to moderate first.`
        : 'The order of play was drawn by lot.';
    case 'RoundBegan': {
      const name = roundName({ ...event, number: event.round }, view);
      return `${name} began, set by ${setterName(event.setBy, names)}. ${event.category}: ${readOut(event.pattern)}.`;
    }
    case 'PuzzleSet':
      // At a table this is shown on the phone that it was typed on.
      if (view.typed) return 'The puzzle was sealed until the round ends.';
      return `The puzzle was sealed as ${event.answer}.`;
    case 'TilesDrawn':
      return `${who} drew ${listTiles(event.tiles)}.`;
    case 'DieThrown':
      return `${who} threw ${event.pips}.`;
    case 'LetterOffered': {
      const scored = event.points > 0 ? `, for ${count(event.points, 'point')}` : '';
      return `${who} offered ${tilesName(event.letter, event.tiles)}. ${describeAnswer(event)}${scored}.`;
    }
    case 'OfferTimedOut':
      return `${who} ran out of time, and offered nothing.`;
    case 'PuzzleTimedOut':
      return `Time ran out for ${setterName(event.moderator, names)} to set a puzzle.`;
    case 'RoundWon':
    case 'RoundAbandoned': {
      const round = at(view.rounds, event.round - 1);
      return `${roundName(round, view)} was ${event.answer}. ${describeEnding(round, names)}.`;
    }
    case 'RoundRescored': {
      const round = at(view.rounds, event.round - 1);
      return `${roundName(round, view)} ${event.ruled ? 'as ruled' : 'stands as played'}: ${describeEnding(round, names).replace(/^./, (first) => first.toLowerCase())}.`;
    }
    case 'RoundsStopped':
      return 'That ended play.';
    case 'PlayerLeftGame':
      return `${who} ${event.reason === 'resigned' ? 'resigned' : 'ran out of time three times in a row, and forfeited'}.`;
    case 'RacksToppedUp':
      return `With tiles back in the pool, ${namesOf(
        event.draws.map(({ seat }) => seat),
        names,
      )} could draw again.`;
    case 'PlayOffRoundCalled':
      return `Play-off ${event.number} was called, between ${namesOf(event.seats, names)}.`;
    case 'WinnerDrawnByLot':
      return `Lots were drawn, and fell to ${at(names, event.winner)}.`;
  }
}
