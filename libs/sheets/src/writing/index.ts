export { SHEET_FORMATS, writeSheet, type Cell, type Sheet, type SheetFormat } from './write-sheet';
