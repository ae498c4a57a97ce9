import { DIE_COLOURS, formatLayout, layDice, type RolledDie } from '@spellkeeper/wxyzaerds';
import fc from 'fast-check';
import { EMPTY_DRAFT, fitToRoll, layoutOf, matSize, spareDice, wordText, type Draft } from './draft';
import { beginGroup, drop, lay, nudge, pointAt, takeBack, turn, undo } from './edits';
import { retype } from './typing';

function rolled(faces: string): RolledDie[] {
  return [...faces].map((face, die) => ({ die, face, colour: DIE_COLOURS[die % 9]!, value: 1 }));
}

const ROLL = rolled('WANDOGHEX');
const held = (face: string, roll = ROLL) => ({ ...roll.find((die) => die.face === face)!, letter: face });
const typed = (draft: Draft, text: string, roll = ROLL) => retype(draft, wordText(draft) + text, roll).draft;
const text = ({ pieces }: Draft) =>
  formatLayout(pieces.map((piece) => ({ ...piece, wild: piece.face === '?' })));

// Its dice are in row 1, from column 1.
const WAND = typed(EMPTY_DRAFT, 'wand');

describe('typing', () => {
  it('lays a word across, whatever its case and accents', () => {
    expect(text(typed(EMPTY_DRAFT, 'Wánd'))).toBe('WAND');
  });

  it('begins a separate word after a space', () => {
    expect(text(typed(WAND, ' hex'))).toBe('WAND/..../HEX.');
  });

  it('crosses a die that the cursor is on', () => {
    const onD = nudge(nudge(WAND, 'across', -1), 'down', 1);
    expect(text(typed(onD, 'dog'))).toBe('WAND/...O/...G');
  });

  it('crosses a die that lies ahead, whether or not its letter is typed', () => {
    const aboveA = pointAt(WAND, { row: 0, column: 2 });
    expect(text(typed(aboveA, 'hag'))).toBe('.H../WAND/.G..');
    expect(text(typed(aboveA, 'hg'))).toBe('.H../WAND/.G..');
  });

  it('takes the word from the die just behind the cursor', () => {
    expect(text(typed(pointAt(WAND, { row: 2, column: 4 }), 'dog'))).toBe('WAND/...O/...G');
  });

  it('uses the wild only for a letter that no die shows', () => {
    expect(text(typed(EMPTY_DRAFT, 'wand', rolled('?WAD')))).toBe('WAnD');
  });

  it('prefers the die in the Key’s colour', () => {
    const [piece] = typed(EMPTY_DRAFT, 'a', rolled('AXXXAXXXX')).pieces;
    expect(DIE_COLOURS[piece!.die]).toBe('orange');
  });

  it('stops at a letter that it cannot lay, and says why', () => {
    expect(retype(EMPTY_DRAFT, 'waq', ROLL).complaint).toBe('You did not roll the letter Q.');
    const { draft, complaint } = retype(EMPTY_DRAFT, 'wawn', ROLL);
    expect([text(draft), complaint]).toEqual(['WA', 'You have no W left.']);
  });

  it('follows a keyboard that rewrites the whole word', () => {
    expect(text(retype(WAND, 'wage', ROLL).draft)).toBe('WAGE');
  });

  it('leaves a crossed die when the word is rubbed out', () => {
    const crossed = typed(pointAt(WAND, { row: 0, column: 2 }), 'hag');
    expect(text(retype(crossed, '', ROLL).draft)).toBe('WAND');
  });
});

describe('tapping and dragging', () => {
  it('fills the gap that a die was taken from', () => {
    expect(text(lay(takeBack(WAND, { row: 1, column: 1 }), held('H')))).toBe('HAND');
  });

  it('swaps two dice on the mat', () => {
    expect(text(drop(WAND, held('W'), { row: 1, column: 4 }))).toBe('DANW');
  });

  it('sends a die back to the rack when a spare one is dropped on it', () => {
    const draft = drop(WAND, held('H'), { row: 1, column: 1 });
    expect(spareDice(draft, ROLL).map(({ face }) => face)).toEqual([...'WOGEX']);
  });

  it('goes on down from a die dropped under a word', () => {
    expect(text(lay(drop(WAND, held('O'), { row: 2, column: 4 }), held('G')))).toBe('WAND/...O/...G');
  });

  it('makes room for all eighteen dice in a line', () => {
    const letters = 'ABCDEFGHIJKLMNOPQR';
    const draft = typed(EMPTY_DRAFT, letters, rolled(letters));
    expect([text(draft), matSize(draft).columns]).toEqual([letters, 20]);
  });
});

it('keeps the dice that a re-roll left alone', () => {
  expect(text(fitToRoll(WAND, rolled('WANTOGHEX')))).toBe('WAN');
});

it('gives, after any edits, a layout that the rules can read, with room on every side', () => {
  const roll = rolled('WANDOGHEXWANDS?ETA');
  const number = fc.nat(1000);
  const edits = fc.array(fc.tuple(fc.nat(8), number, number, number), { maxLength: 40, size: 'max' });

  function edit(draft: Draft, [kind, which, row, column]: [number, number, number, number]): Draft {
    const { rows, columns } = matSize(draft);
    const square = { row: row % rows, column: column % columns };
    const die = roll[which % roll.length]!;
    const letter = die.face === '?' ? 'Z' : die.face;
    return [
      () => typed(draft, letter, roll),
      () => retype(draft, wordText(draft).slice(0, which % 3), roll).draft,
      () => drop(draft, { ...die, letter }, square),
      () => takeBack(draft, square),
      () => pointAt(draft, square),
      () => nudge(draft, row % 2 ? 'down' : 'across', column % 2 ? 1 : -1),
      () => undo(draft),
      () => turn(draft),
      () => beginGroup(draft),
    ][kind]!();
  }

  fc.assert(
    fc.property(edits, (steps) => {
      const draft = steps.reduce(edit, EMPTY_DRAFT);
      expect(layDice(layoutOf(draft), roll).ok).toBe(true);
      expect(wordText(draft)).toHaveLength(draft.word.length);
      expect(draft.pieces.filter(({ row, column }) => row < 1 || column < 1)).toEqual([]);
      expect(Math.min(draft.cursor.row, draft.cursor.column)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});
