import { DEFAULT_OPTIONS, ENGLISH_TILES } from '@spellkeeper/wordplay';
import { rehearse } from './rehearsal';

export const ANSWERS = ['SAHARA', 'PANAMA'];

const SETTERS = { players: 0, moderator: 'moderator', house: 'house' };

/** Mostly As and Bs, so that two seeds which look alike are soon found. */
const tileSet = { ...ENGLISH_TILES, A: 310, B: 100 };

/** The opening of a game in which seat 0 is drawn first: its puzzle, and then some goes. Null for any other. */
function open(seed: string, options, text: string, goes: number, sides) {
  const game = rehearse(seed, options, sides);
  if (game.state.firstModerator !== 0) return null;
  const setter = SETTERS[options.puzzlesSetBy];
  if (setter === 'house') game.send({ type: 'Proceed' });
  else game.play(setter, { type: 'SetPuzzle', category: 'Places', text });
  for (let go = 0; go < goes && game.state.round; go++) {
    const { seat } = game.state.round;
    game.play(seat, { type: 'ThrowDie' });
    game.play(seat, { type: 'OfferLetter', letter: game.state.secrets.racks[seat][0] });
  }
  return game.state.round && { ...game, secrets: game.state.secrets };
}

/** The rulebook's secrets, said again here so that a fault in the product's filter cannot hide itself. */
function mayKnow(event, viewer): boolean {
  if (event.type === 'PuzzleSet') return event.setBy === viewer;
  return event.type !== 'TilesDrawn' || event.seat === viewer;
}

/** Two openings that agree in all that the viewer may know, and differ in the puzzle and each rack that they may not. */
function searchForTwins(viewer, puzzlesSetBy, sides) {
  const options = { ...DEFAULT_OPTIONS, tileSet, puzzlesSetBy };
  const setsPuzzle = viewer === SETTERS[puzzlesSetBy];
  const byLook = new Map();
  for (let attempt = 0; attempt < 100_000; attempt++) {
    const answer = ANSWERS[setsPuzzle ? 0 : attempt % 2];
    const opening = open(
      `${viewer}-${puzzlesSetBy}-${attempt}`,
      options,
      answer,
      puzzlesSetBy === 'house' ? 1 : 2,
      sides,
    );
    if (!opening) continue;
    const look = JSON.stringify(opening.events.map((event) => (mayKnow(event, viewer) ? event : event.type)));
    const alike = byLook.get(look) ?? [];
    const twin = alike.find(
      ({ secrets: { answer, racks } }) =>
        (setsPuzzle || answer !== opening.secrets.answer) &&
        racks.every((rack, seat) => seat === viewer || rack === '' || rack !== opening.secrets.racks[seat]),
    );
    if (twin) return [twin, opening];
    byLook.set(look, [...alike, opening]);
  }
  throw new Error('No two seeds look alike.');
}

const found = {};

export function findTwins(viewer, puzzlesSetBy, sides?: number[]) {
  return (found[`${viewer}/${puzzlesSetBy}/${sides}`] ??= searchForTwins(viewer, puzzlesSetBy, sides));
}
