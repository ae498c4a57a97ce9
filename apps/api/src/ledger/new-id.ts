import { customAlphabet } from 'nanoid';

/** About 70 bits, so that an id in a link cannot be guessed, from characters that are hard to confuse. */
export const newId: () => string = customAlphabet('23456789abcdefghijkmnpqrstuvwxyz', 14);
