import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { COBRA_FACES, type CobraFace } from '@spellkeeper/wxyzaerds';
import type { Command } from 'commander';
import { Mistake } from './mistake';
import { printJson } from './output';
import type { WordListOptions } from './score-word-lists';
import { readTextFile } from './text-file';

/** The flags that `score` and `solve` share. */
export interface HandOptions extends WordListOptions {
  readonly cobra?: string;
  readonly keyDice?: boolean;
  readonly json?: boolean;
  readonly batch?: string;
}

export interface Circumstances {
  readonly cobra: CobraFace | null;
  readonly keyDice: boolean;
}

/** What a batch's lines hold, and how each is answered. */
export interface BatchForm {
  /** The field with the layout or the dice. */
  readonly field: string;
  readonly example: string;
  answer(text: string, circumstances: Circumstances): object;
}

const LARGEST_BATCH = 100_000_000;

function readCobra(given: unknown): Checked<CobraFace | null> {
  if (given === null || given === '') return valid(null);
  const face = COBRA_FACES.find((known) => typeof given === 'string' && known === given.trim().toLowerCase());
  return face
    ? valid(face)
    : refuse('unknown-cobra-face', `The Cobra’s face is one of ${COBRA_FACES.join(', ')}.`);
}

export function readFlags(options: HandOptions, command: Command): Circumstances {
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
function answerLine(line: string, flags: Circumstances, form: BatchForm): Checked<object> {
  const fields = parseObject(line);
  if (!fields) return refuse('bad-line', 'It is not valid JSON. Give one whole object a line.');
  const text = fields[form.field];
  const keyDice = fields.keyDice ?? flags.keyDice;
  if (typeof text !== 'string')
    return refuse('bad-line', `A line is a JSON object such as {"${form.field}":"${form.example}"}.`);
  if (typeof keyDice !== 'boolean') return refuse('bad-line', 'keyDice is either true or false.');
  const cobra = readCobra(fields.cobra ?? flags.cobra);
  return cobra.ok ? valid(form.answer(text, { cobra: cobra.value, keyDice })) : cobra;
}

/** A line that cannot be read still gets an answer, so that the answers stay in step with the hands. */
export async function answerBatch(path: string, flags: Circumstances, form: BatchForm): Promise<void> {
  const lines = (await readTextFile(path, LARGEST_BATCH)).split(/\r\n?|\n/);
  let firstFault: string | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const answer = answerLine(line, flags, form);
    if (!answer.ok) firstFault ??= `Line ${index + 1} of ${path} cannot be read. ${answer.refusal.message}`;
    printJson(answer.ok ? answer.value : { error: answer.refusal });
    // A reader such as `head` has left, and the rest would be worked out for nobody.
    if (!process.stdout.writable || process.stdout.errored) return;
  }
  if (firstFault) throw new Mistake(firstFault);
}
