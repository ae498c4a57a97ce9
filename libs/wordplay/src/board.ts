export const BOARD_LINES = 4;
export const LINE_SQUARES = 15;

/** A square that is still to be filled. */
export const BLANK = '_';

export interface BoardLine {
  /** Where the line begins in the puzzle's text. */
  readonly start: number;
  /** A character for each square. */
  readonly text: string;
}

/** What the guessers see at first: the gaps, hyphens and apostrophes, with a blank for each letter. */
export function patternOf(answer: string): string {
  return answer.replace(/[A-Z]/g, BLANK);
}

/** Breaks a puzzle or its pattern at spaces and after hyphens. The lines may be too many or too long for the board. */
export function layOut(text: string): BoardLine[] {
  const lines: BoardLine[] = [];
  for (const { index, 0: piece } of text.matchAll(/[^ -]*-+|[^ -]+/g)) {
    const end = index + piece.length;
    const last = lines.at(-1);
    const start = last && end - last.start <= LINE_SQUARES ? last.start : index;
    if (start === last?.start) lines.pop();
    lines.push({ start, text: text.slice(start, end) });
  }
  return lines;
}
