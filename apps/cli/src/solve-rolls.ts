import { valid, type Checked } from '@spellkeeper/decider';
import type { WordLists } from '@spellkeeper/game';
import { diceFromText, solve, type Solution } from '@spellkeeper/solver/search';
import { DEFAULT_OPTIONS } from '@spellkeeper/wxyzaerds';
import type { Command } from 'commander';
import { answerBatch, readFlags, type Circumstances, type HandOptions } from './hand-input';
import { Mistake } from './mistake';
import { print, printJson } from './output';
import { explainScore } from './score-explanation';
import { loadWordLists } from './score-word-lists';

export interface SolveOptions extends HandOptions {
  readonly timeMs: number;
}

const TABLE = { options: DEFAULT_OPTIONS, acceptedWords: [] };

function solveText(
  text: string,
  { cobra, keyDice }: Circumstances,
  wordLists: WordLists,
  timeMs: number,
): Checked<Solution> {
  const dice = diceFromText(text, keyDice);
  if (!dice.ok) return dice;
  const deadline = performance.now() + timeMs;
  return valid(
    solve(TABLE, { dice: dice.value, cobra }, wordLists, { isTimeUp: () => performance.now() >= deadline }),
  );
}

function answerFor(solution: Checked<Solution>): object {
  if (!solution.ok) return { error: solution.refusal };
  const { layout, total, proved } = solution.value;
  return { layout, total, proved };
}

function explain({ layout, score, proved }: Solution, timeMs: number): string {
  const unproved = `in ${timeMs} ms, and not proved. A longer --time-ms may find more.`;
  if (layout === '') return proved ? 'No layout of these dice scores.' : `Nothing was found ${unproved}`;
  const rows = layout.split('/').map((row) => [...row.replaceAll('.', ' ')].join(' ').trimEnd());
  const verdict = proved ? 'is proved to be the best.' : `is the best found ${unproved}`;
  return [rows.join('\n'), explainScore(score), `${layout} ${verdict}`].join('\n\n');
}

export async function solveOne(dice: string, options: SolveOptions, command: Command): Promise<void> {
  const solution = solveText(dice, readFlags(options, command), await loadWordLists(options), options.timeMs);
  if (options.json) printJson(answerFor(solution));
  else if (solution.ok) print(explain(solution.value, options.timeMs));
  if (!solution.ok) throw new Mistake(solution.refusal.message);
}

export async function solveBatch(path: string, options: SolveOptions, command: Command): Promise<void> {
  const flags = readFlags(options, command);
  const wordLists = await loadWordLists(options);
  await answerBatch(path, flags, {
    field: 'dice',
    example: 'WANDOG?ET',
    answer: (dice, circumstances) => answerFor(solveText(dice, circumstances, wordLists, options.timeMs)),
  });
}
