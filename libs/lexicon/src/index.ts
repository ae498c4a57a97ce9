export { flawIn, LARGEST_WORD_LIST, readWordList, siftWordList, type LeftOut } from './read-word-list';
export { spell } from './spelling';
export { wordListFromText, wordListOf, type WordList } from './word-list';
