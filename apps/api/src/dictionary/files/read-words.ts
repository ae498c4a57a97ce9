import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import { spell } from '@spellkeeper/lexicon';
import {
  openFile,
  placeOfRow,
  quoted,
  readCells,
  readSheet,
  refuseAt,
  type Page,
  type Placed,
} from '@spellkeeper/sheets';
import type { WordKind } from '@spellkeeper/wxyzaerds';
import { bytesOf, type FileInput } from '../../imports/file-input';
import type { ListedWord } from '../rules/importing';
import { checkDefinition, checkWord, MOST_WORDS, STARTER_WORDS, TOO_MANY_WORDS } from '../rules/words';

export const KIND_CELLS: Record<WordKind, string> = { 'wizard-word': 'Wizard Word', word: 'Ordinary word' };

const WORD = { word: ['words', 'wizard word', 'wizard words', 'term'] };
const OTHERS = { definition: ['definitions', 'meaning', 'meanings', 'description'], kind: ['counts as'] };

type Line = Record<'word' | 'definition' | 'kind', Placed>;

/** With no header, a line is a word, and then perhaps a tab, comma, semicolon or colon and its definition. */
function unheaded(page: Page): Checked<Line[]> {
  const separator =
    (typeof page === 'string' && (page.includes('\t') ? '\t' : /[,;:]/.exec(page)?.[0])) || '\t';
  const rows = readCells(page, separator);
  if (!rows.ok) return rows;
  const lines = rows.value.map((cells, index) => {
    const place = placeOfRow(page, index);
    const [word = '', ...rest] = cells.filter(Boolean);
    const definition = rest.join(separator === '\t' ? ' ' : `${separator} `);
    return {
      word: { text: word, place },
      definition: { text: definition, place },
      kind: { text: '', place },
    };
  });
  return valid(lines);
}

function linesOf(page: Page): Checked<Line[]> {
  const headed = readSheet(page, WORD, OTHERS);
  if (!headed.ok) return headed.refusal.code === 'no-header' ? unheaded(page) : headed;
  const [first] = headed.value;
  if (!first?.has('definition') && !first?.has('kind')) {
    // WORD or TERM may be just one word of a plain list, and those above it are then no title.
    const plain = unheaded(page);
    const above = plain.ok
      ? plain.value.slice(0, first && first.number - 1).filter(({ word }) => word.text)
      : [];
    if (above.slice(0, -1).some(({ word }) => spell(word.text))) return plain;
  }
  return valid(
    headed.value.map((row) => ({
      word: row.placed('word'),
      definition: row.placed('definition'),
      kind: row.placed('kind'),
    })),
  );
}

function kindIn(cell: Placed): Checked<WordKind | null> {
  if (cell.text === '') return valid(null);
  if (/^wizard/i.test(cell.text)) return valid('wizard-word');
  if (/^(ordinary|word$)/i.test(cell.text)) return valid('word');
  return refuseAt(cell, `${quoted(cell.text)} should be “Wizard Word” or “Ordinary word”.`);
}

function readLine(line: Line): Checked<ListedWord> {
  const word = checkWord(line.word.text);
  if (!word.ok) return refuseAt(line.word, word.refusal.message);
  const definition = checkDefinition(line.definition.text);
  if (!definition.ok) return refuseAt(line.definition, definition.refusal.message);
  const as = kindIn(line.kind);
  return as.ok ? valid({ word: word.value, as: as.value, definition: definition.value }) : as;
}

/** For a thread. One bad line refuses the whole file. */
export async function readWords(file: FileInput): Promise<Checked<ListedWord[]>> {
  const bytes = bytesOf(file);
  const pages = bytes.ok ? await openFile(bytes.value) : bytes;
  const lines = pages.ok ? linesOf(at(pages.value, 0)) : pages;
  if (!lines.ok)
    return ['file-too-large', 'too-many-rows'].includes(lines.refusal.code) ? TOO_MANY_WORDS : lines;
  const filled = lines.value.filter(({ word, definition }) => word.text || definition.text);
  if (filled.length > 2 * MOST_WORDS + STARTER_WORDS.size) return TOO_MANY_WORDS;

  const words = new Map<string, ListedWord>();
  for (const line of filled) {
    const read = readLine(line);
    if (!read.ok) return read;
    const { word, as, definition } = read.value;
    const earlier = words.get(word);
    const merged = { word, as: earlier?.as ?? as, definition: earlier?.definition ?? definition };
    if ((as && as !== merged.as) || (definition && definition !== merged.definition))
      return refuseAt(
        line.word,
        `${word} is further up too, with another definition or kind. Keep one of them.`,
      );
    words.set(word, merged);
  }
  return words.size > 0
    ? valid([...words.values()])
    : refuse('no-words', 'It has no words. Give one a line.');
}
