import type { WordLists } from '@spellkeeper/game';
import { pinnedLists, scoreHand, WILD, type Roll, type ScoredHand, type Table } from '@spellkeeper/wxyzaerds';
import { RULEBOOK_WORDS } from './search/problem';
import { indexOf } from './word-index';

/** The index ranks words roughly, with no thought of wilds or house values, so the rules score a few from each list. */
const CANDIDATES = 3;

export interface SingleWord extends Pick<ScoredHand, 'dice' | 'total'> {
  readonly layout: string;
}

/** The word in the text notation, with a wild wherever the faces run out. */
function write(word: string, faces: readonly string[]): string {
  let spare = faces.filter((face) => face !== WILD).join('');
  let layout = '';
  for (const letter of word) {
    layout += spare.includes(letter) ? letter : letter.toLowerCase();
    spare = spare.replace(letter, '');
  }
  return layout;
}

/** A high-scoring word from a roll, not always the highest; or the empty layout, if none scores. */
export function goodSingleWord(
  table: Table,
  roll: Pick<Roll, 'dice' | 'cobra'>,
  wordLists: WordLists,
): SingleWord {
  const { dictionary, wizardWords } = pinnedLists(wordLists);
  const accepted = table.acceptedWords.map(({ word }) => word);
  const faces = roll.dice.map(({ face }) => face);
  const listed = [RULEBOOK_WORDS, wizardWords, dictionary].flatMap((list) =>
    indexOf(list).spellable(faces, CANDIDATES),
  );

  let best: SingleWord = { layout: '', dice: [], total: 0 };
  for (const word of [...listed, ...accepted]) {
    const layout = write(word, faces);
    const score = scoreHand(table, roll, layout, wordLists);
    if (score.ok && score.value.total > best.total)
      best = { layout, dice: score.value.dice, total: score.value.total };
  }
  return best;
}
