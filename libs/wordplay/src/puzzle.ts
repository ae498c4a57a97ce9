import { refuse, valid, type Checked, type Refusal, type Refused } from '@spellkeeper/decider';
import { spell } from '@spellkeeper/lexicon';
import { BLANK, BOARD_LINES, layOut, LINE_SQUARES, patternOf, type BoardLine } from './board';
import { countOf, shortage, type TileSet } from './tiles';

export const LONGEST_TYPED_PUZZLE = 200;
const FEWEST_LETTERS = 3;

function foldSign(sign: string): string | null {
  if (/[.,\p{Mark}]/u.test(sign)) return '';
  if (/\s/.test(sign)) return ' ';
  if (/['‘’‛ʻʼ`´′]/.test(sign)) return "'";
  if (/\p{Dash}/u.test(sign)) return '-';
  return spell(sign);
}

function badSign(sign: string): Refused {
  if (/\p{Number}/u.test(sign))
    return refuse('puzzle-has-digit', `No tile shows the digit ${sign}. Write numbers as words.`);
  const code = sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const name = /\p{Other}/u.test(sign) ? `the hidden character U+${code}` : `the sign ${sign}`;
  return refuse('puzzle-has-sign', `No tile shows ${name}. Use letters, spaces, hyphens and apostrophes.`);
}

/** A typed puzzle as the board spells it: `São  Tomé` is SAO TOME. */
export function foldPuzzle(typed: string): Checked<string> {
  if (typed.length > LONGEST_TYPED_PUZZLE)
    return refuse(
      'puzzle-too-long',
      `That is far too long for ${BOARD_LINES} lines of ${LINE_SQUARES} squares.`,
    );
  let text = '';
  for (const sign of typed.normalize('NFC')) {
    const folded = foldSign(sign);
    if (folded === null) return badSign(sign);
    text += folded;
  }
  return valid(text.replace(/ +/g, ' ').trim());
}

/** What a puzzle is judged against. */
export interface PuzzleLimits {
  readonly tiles: TileSet;
  /** The answers of the game's earlier rounds. */
  readonly used: readonly string[];
}

function barToAnswer(answer: string, lines: BoardLine[], { tiles, used }: PuzzleLimits): Refused | null {
  const long = lines.find(({ text }) => text.length > LINE_SQUARES)?.text;
  if (long)
    return refuse('word-too-long', `${long} needs ${long.length} squares, and a line has ${LINE_SQUARES}.`);
  if (lines.length > BOARD_LINES)
    return refuse('puzzle-too-long', `That needs ${lines.length} lines, and the board has ${BOARD_LINES}.`);
  if (countOf(BLANK, patternOf(answer)) < FEWEST_LETTERS)
    return refuse('puzzle-too-short', `A puzzle needs at least ${FEWEST_LETTERS} letters.`);
  const letter = shortage(answer, tiles);
  if (letter) {
    const needed = countOf(letter, answer);
    return refuse(
      'not-enough-tiles',
      `${answer} needs ${needed} ${letter}${needed > 1 ? 's' : ''}, and the tiles have ${tiles[letter] || 'none'}.`,
    );
  }
  return used.includes(answer)
    ? refuse('puzzle-used', `${answer} has already been a puzzle in this game.`)
    : null;
}

export interface PuzzlePreview {
  readonly answer: string;
  /** These may overflow the board. There are none while the text holds a sign that no tile shows. */
  readonly lines: readonly BoardLine[];
  /** Why it cannot be set, if it cannot. */
  readonly refusal: Refusal | null;
}

/** The board as the Moderator types. The server judges a puzzle by this too. */
export function previewPuzzle(typed: string, limits: PuzzleLimits): PuzzlePreview {
  const folded = foldPuzzle(typed);
  if (!folded.ok) return { answer: '', lines: [], refusal: folded.refusal };
  const answer = folded.value;
  const lines = layOut(answer);
  return { answer, lines, refusal: barToAnswer(answer, lines, limits)?.refusal ?? null };
}
