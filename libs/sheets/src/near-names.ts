import { distance } from 'fastest-levenshtein';
import { nameKey } from './names';

/** What tells a club's teams apart: "Owls A" and "Owls B", "Owls 2nds" and "Owls III". */
const DESIGNATION = /^(\p{L}|\d+\p{L}*|[ivx]+)$/u;
const FILLER = ['the', 'and'];

/** A name reduced to what a slip of spelling leaves alone. */
export interface Outline {
  readonly letters: string;
  /** A bit for each letter that it has. Comparing these spares most of the work of comparing every pair of names. */
  readonly alphabet: number;
  readonly sortedWords: string;
  readonly designations: string;
}

export function outlineOf(name: string): Outline {
  const folded = nameKey(name)
    .normalize('NFKD')
    .replace(/[\p{M}']/gu, '');
  const words = (folded.match(/\p{L}+|\p{N}+\p{L}*/gu) ?? [folded]).filter((word) => !FILLER.includes(word));
  return {
    letters: words.join(''),
    alphabet: words
      .join('')
      .split('')
      .reduce((bits, letter) => bits | (1 << letter.charCodeAt(0)), 0),
    sortedWords: words.toSorted().join(' '),
    designations: words.filter((word) => DESIGNATION.test(word)).join(' '),
  };
}

/** Whether two names may well be one: but for accents, punctuation, the order of words, or a letter or two. */
export function isNear(one: Outline, other: Outline): boolean {
  if (bitsIn(one.alphabet ^ other.alphabet) > 4) return false;
  if (one.letters === other.letters || one.sortedWords === other.sortedWords) return true;
  if (one.designations !== other.designations) return false;
  const length = Math.max(one.letters.length, other.letters.length);
  if (length < 4 || Math.abs(one.letters.length - other.letters.length) > 2) return false;
  const slips = distance(one.letters, other.letters);
  return slips === 1 || (slips === 2 && (length >= 12 || isSwapped(one.letters, other.letters)));
}

function isSwapped(one: string, other: string): boolean {
  const at = one.split('').findIndex((letter, index) => letter !== other[index]);
  return one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2) === other;
}

function bitsIn(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
