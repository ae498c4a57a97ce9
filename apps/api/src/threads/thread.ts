// What a thread can be asked to do. Each takes one argument, and nothing here may import Nest or the database.
export { chooseMove } from '../bots/choose-move';
export { writeCalendar } from '../feeds/write-calendar';
export { compileBase } from '../dictionary/files/compile-base';
export { readWords } from '../dictionary/files/read-words';
export { findBest } from '../reviews/find-best';
export { readImport } from '../imports/read-import';
export { writeSheetFile } from '../downloads/sheet-file';
