import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { composed } from '@spellkeeper/sheets';
import { isPlain, isVisible } from '../accounts/check-name';

export const LONGEST_PROSE = 2_000;

/** What someone wrote, as it is to be stored. `what` names it with its article, as in "A reason". */
export function checkProse(typed: string, what = 'A reason'): Checked<string> {
  const lines = composed(typed)
    .trim()
    .replaceAll('\t', ' ')
    .split(/\r\n?|\n/);
  const text = lines.join('\n');
  if (!isVisible(text)) return refuse('text-missing', `${what} is needed.`);
  if ([...text].length > LONGEST_PROSE) {
    return refuse(
      'text-too-long',
      `${what} can be at most ${LONGEST_PROSE.toLocaleString('en')} characters long.`,
    );
  }
  if (!lines.every(isPlain)) {
    return refuse(
      'text-not-plain',
      `${what} cannot hold control characters, or marks that change the direction of text.`,
    );
  }
  return valid(text);
}
