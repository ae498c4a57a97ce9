import type { Bot } from '@spellkeeper/game';
import { pinnedLists, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { BotLevel } from '../levels';
import type { Manner } from '../search/beam';
import { Meter } from '../search/budget';
import { spellingsOf } from '../search/problem';
import { layOut } from '../search/solve';
import { archmage } from './archmage';
import { problemFor } from './good-taste';
import { botThat, rerollSpareOrSubmit, wantsAnotherCobra } from './habits';
import { knowledgeOf, type Learning } from './learning';

interface Skill extends Learning, Manner {
  readonly longestWord: number;
  /** Whether it has learnt the Wizard Words, and looks for AlphaBetas. */
  readonly studied: boolean;
  readonly watchesTally: boolean;
}

// prettier-ignore
const SKILLS: Readonly<Record<Exclude<BotLevel, 'archmage'>, Skill>> = {
  novice:     { english: 20, otherwise: 0.3, longestWord: 6, mostRuns: 1, width: 1, blocks: false, studied: false, watchesTally: false },
  apprentice: { english: 35, otherwise: 0.5, longestWord: 7, mostRuns: 2, width: 1, blocks: false, studied: false, watchesTally: true },
  adept:      { english: 50, otherwise: 0.8, longestWord: 8, mostRuns: 4, width: 2, blocks: false, studied: true, watchesTally: true },
};

/** Two wilds among eighteen dice spell tens of thousands of words, and nobody thinks of so many. */
const MOST_WORDS = 3_000;

/** Plays as a person might: the words that it knows, a few at most, and a re-roll of what is left over. */
function botWith(skill: Skill): Bot<Wxyzaerds> {
  return botThat((turn) => {
    if (skill.watchesTally && wantsAnotherCobra(turn)) return { type: 'RerollCobra' };
    const problem = problemFor(turn);
    const knows = knowledgeOf(skill, pinnedLists(turn.wordLists).dictionary);
    const { ordinary, special } = spellingsOf(problem, skill.longestWord);
    const known = {
      special: skill.studied ? special : special.filter(knows),
      ordinary: ordinary.filter(knows),
    };
    const { layout, score } = layOut(problem, known, { ...skill, words: MOST_WORDS }, new Meter());
    return rerollSpareOrSubmit(turn, layout, score.dice);
  });
}

/** The same view always gets the same move, unless `isTimeUp` cuts the archmage short. The others need no limit. */
export function wxyzaerdsBot(level: BotLevel, isTimeUp?: () => boolean): Bot<Wxyzaerds> {
  return level === 'archmage' ? archmage(isTimeUp) : botWith(SKILLS[level]);
}
