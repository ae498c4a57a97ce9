import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { spell } from '@spellkeeper/lexicon';
import { KEY, WILD, type RolledDie } from '@spellkeeper/wxyzaerds';
import { along, pieceAt, spareDice, wordText, type Draft } from './draft';
import { beginGroup, cross, lay, undo } from './edits';

function typeLetter(draft: Draft, letter: string, roll: readonly RolledDie[]): Checked<Draft> {
  if (pieceAt(draft, draft.cursor)?.letter === letter) return valid(cross(draft));

  const spare = spareDice(draft, roll);
  const showing = spare.filter(({ face }) => face === letter);
  const die = showing.find(({ colour }) => colour === KEY[letter]) ?? showing[0];
  if (die) return valid(lay(draft, { ...die, letter }));

  // Someone who points just past a die may well type the word from that die on.
  const behind = along(draft.cursor, draft.direction, -1);
  if (draft.word.length === 0 && pieceAt(draft, behind)?.letter === letter)
    return valid(cross({ ...draft, cursor: behind }));

  const wild = spare.find(({ face }) => face === WILD);
  if (wild) return valid(lay(draft, { ...wild, letter }));
  const rolled = roll.some(({ face }) => face === letter);
  return refuse(
    'die-not-rolled',
    rolled ? `You have no ${letter} left.` : `You did not roll the letter ${letter}.`,
  );
}

/**
 * Makes the word read as `text`, as far as the dice allow. A space begins a separate word.
 * Phones' keyboards report only the text and not its keys, so this works out what was typed or rubbed out.
 */
export function retype(
  before: Draft,
  text: string,
  roll: readonly RolledDie[],
): { draft: Draft; complaint: string | null } {
  const typed = [...text].map((mark) => spell(mark) ?? (/[\s,]/.test(mark) ? ' ' : '')).join('');
  let draft = before;
  while (!typed.startsWith(wordText(draft))) draft = undo(draft);

  for (const mark of typed.slice(draft.word.length)) {
    const next = mark === ' ' ? valid(beginGroup(draft)) : typeLetter(draft, mark, roll);
    if (!next.ok) return { draft, complaint: next.refusal.message };
    draft = next.value;
  }
  return { draft, complaint: null };
}
