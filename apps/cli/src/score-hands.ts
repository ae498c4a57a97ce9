import type { Checked } from '@spellkeeper/decider';
import { scoreText, type HandScore } from '@spellkeeper/wxyzaerds';
import type { Command } from 'commander';
import { answerBatch, readFlags, type HandOptions } from './hand-input';
import { Mistake } from './mistake';
import { print, printJson } from './output';
import { explainScore } from './score-explanation';
import { loadWordLists } from './score-word-lists';

function answerFor(score: Checked<HandScore>): object {
  if (!score.ok) return { error: score.refusal };
  const { total, formations } = score.value;
  return { total, formations: formations.map(({ text, kind, points }) => ({ text, kind, points })) };
}

export async function scoreOne(layout: string, options: HandOptions, command: Command): Promise<void> {
  const score = scoreText({ layout, ...readFlags(options, command) }, await loadWordLists(options));
  if (options.json) printJson(answerFor(score));
  else if (score.ok) print(explainScore(score.value));
  if (!score.ok) throw new Mistake(score.refusal.message);
}

export async function scoreBatch(path: string, options: HandOptions, command: Command): Promise<void> {
  const flags = readFlags(options, command);
  const wordLists = await loadWordLists(options);
  await answerBatch(path, flags, {
    field: 'layout',
    example: 'WAND',
    answer: (layout, circumstances) => answerFor(scoreText({ layout, ...circumstances }, wordLists)),
  });
}
