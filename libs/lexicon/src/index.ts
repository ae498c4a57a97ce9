export { LARGEST_WORD_LIST, readWordList } from './read-word-list';
export { spell } from './spelling';
export { wordListFromText, wordListOf, type WordList } from './word-list';
