export { readEntrants } from './entrants';
export { readResults, type Results } from './results';
export { MOST_FILE_BYTES, MOST_SHEET_BYTES, tooLarge } from './limits';
export { decodeText } from './text';
