import { problemOf, type Problem } from '../search/problem';
import type { ShownDice } from '@spellkeeper/wxyzaerds';
import type { Turn } from './habits';

/** Model-chosen. The lists allow these, and a person may lay them, but a bot's opponent may be a child. */
const COARSE =
  /FUCK|SHIT|^(ARSE|ASSHOLE|BITCH|BOLLOCK|CLIT|COCK|CRAP|CUM|CUNT|DICK|DILDO|JISM|JIZZ|PISS|PORN|PORNO|QUIM|RAPE|SLUT|TIT|TURD|TWAT|WANK|WHORE)(S|D|ES|ED|ER|Y)?$/;

/** The problem of laying out some dice in a bot's turn, without the words that it would rather not say. */
export function problemFor({ view, roll, wordLists }: Turn, shown: ShownDice = roll): Problem {
  return { ...problemOf(view, shown, wordLists), shuns: (word) => COARSE.test(word) };
}
