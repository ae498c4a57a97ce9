// A CSV file has no way to say that a cell is text, and a spreadsheet runs one that begins like a formula. An apostrophe
// stops that. Text that already has apostrophes there gets one more, so that taking one off always gives it back.

const FORMULA = /^'*[=+\-@\t\r]/;

export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
