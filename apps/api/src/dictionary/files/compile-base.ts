import { gzipSync } from 'node:zlib';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { siftWordList, type LeftOut } from '@spellkeeper/lexicon';
import type { PackedList } from '../../games/word-list-store';
import { textOf, type FileInput } from '../../imports/file-input';

const SAMPLE_SIZE = 12;

export interface CompiledBase extends PackedList {
  readonly size: number;
  readonly repeats: number;
  /** From all through it, to show how accents were folded. */
  readonly sample: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

/** For a thread: a large list takes seconds. */
export function compileBase(file: FileInput): Checked<CompiledBase> {
  const text = textOf(file);
  const sifted = text.ok ? siftWordList(text.value) : text;
  if (!sifted.ok) return sifted;
  const { list, ...counts } = sifted.value;
  if (counts.size === 0) {
    const [first] = counts.leftOut;
    const why = first?.examples[0] ? ` Line ${first.examples[0].line} ${first.reason}.` : '';
    return refuse('no-words', `It has no word that dice can spell.${why} Give one word a line.`);
  }
  const step = Math.ceil(counts.size / SAMPLE_SIZE);
  const sample = list.words().filter((_, place) => place % step === 0);
  return valid({ ...counts, sample, hash: list.hash, packed: gzipSync(list.text) });
}
