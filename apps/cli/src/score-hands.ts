import { refuse, valid, type Checked } from '@spellkeeper/decider';
import {
  COBRA_FACES,
  scoreText,
  type CobraFace,
  type HandScore,
  type TextHand,
} from '@spellkeeper/wxyzaerds';
import type { Command } from 'commander';
import { Mistake } from './mistake';
import { print, printJson } from './output';
import { explainScore } from './score-explanation';
import { loadWordLists, type WordListOptions } from './score-word-lists';
import { readTextFile } from './text-file';

export interface ScoreOptions extends WordListOptions {
  readonly cobra?: string;
  readonly keyDice?: boolean;
  readonly json?: boolean;
  readonly batch?: string;
}

type Circumstances = Omit<TextHand, 'layout'>;

const LARGEST_BATCH = 100_000_000;

function readCobra(given: unknown): Checked<CobraFace | null> {
  if (given === null || given === '') return valid(null);
  const face = COBRA_FACES.find((known) => typeof given === 'string' && known === given.trim().toLowerCase());
  return face
    ? valid(face)
    : refuse('unknown-cobra-face', `The Cobra’s face is one of ${COBRA_FACES.join(', ')}.`);
}

function readFlags(options: ScoreOptions, command: Command): Circumstances {
  const cobra = readCobra(options.cobra ?? null);
  if (!cobra.ok) command.error(`error: ${cobra.refusal.message}`);
  return { cobra: cobra.value, keyDice: options.keyDice ?? false };
}

function parseObject(line: string): Readonly<Record<string, unknown>> | null {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return null;
  }
}

/** A line that leaves out `cobra` or `keyDice` takes it from the flags. */
function readLine(line: string, flags: Circumstances): Checked<TextHand> {
  const fields = parseObject(line);
  if (!fields) return refuse('bad-line', 'It is not valid JSON. Give one whole object a line.');
  const { layout } = fields;
  const keyDice = fields.keyDice ?? flags.keyDice;
  if (typeof layout !== 'string')
    return refuse('bad-line', 'A line is a JSON object such as {"layout":"WAND"}.');
  if (typeof keyDice !== 'boolean') return refuse('bad-line', 'keyDice is either true or false.');
  const cobra = readCobra(fields.cobra ?? flags.cobra);
  return cobra.ok ? valid({ layout, cobra: cobra.value, keyDice }) : cobra;
}

function answerFor(score: Checked<HandScore>): object {
  if (!score.ok) return { error: score.refusal };
  const { total, formations } = score.value;
  return { total, formations: formations.map(({ text, kind, points }) => ({ text, kind, points })) };
}

export async function scoreOne(layout: string, options: ScoreOptions, command: Command): Promise<void> {
  const score = scoreText({ layout, ...readFlags(options, command) }, await loadWordLists(options));
  if (options.json) printJson(answerFor(score));
  else if (score.ok) print(explainScore(score.value));
  if (!score.ok) throw new Mistake(score.refusal.message);
}

/** A line that cannot be read still gets an answer, so that the answers stay in step with the hands. */
export async function scoreBatch(path: string, options: ScoreOptions, command: Command): Promise<void> {
  const flags = readFlags(options, command);
  const wordLists = await loadWordLists(options);
  const lines = (await readTextFile(path, LARGEST_BATCH)).split(/\r\n?|\n/);
  let firstFault: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const hand = readLine(line, flags);
    if (!hand.ok) firstFault ??= `Line ${index + 1} of ${path} cannot be read. ${hand.refusal.message}`;
    printJson(answerFor(hand.ok ? scoreText(hand.value, wordLists) : hand));
  }
  if (firstFault) throw new Mistake(firstFault);
}
