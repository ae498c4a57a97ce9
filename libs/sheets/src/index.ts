export { readEntrants } from './entrants';
export { readResults, type Results } from './results';
export { MOST_SHEET_BYTES } from './sheet';
export { decodeText } from './text';
