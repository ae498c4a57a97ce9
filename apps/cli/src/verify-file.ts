import type { WordList } from '@spellkeeper/lexicon';
import { bundledList, fault, FINGERPRINT_FORM, LARGEST_FILE, readFingerprint } from '@spellkeeper/record';
import { rejected, TOO_LARGE, verifyRecord, type ListFinder, type Verdict } from '@spellkeeper/record';
import type { Command } from 'commander';
import { Mistake } from './mistake';
import { note, print, printJson } from './output';
import { bundledDictionary, readList, type WordListOptions } from './score-word-lists';
import { readTextFile } from './text-file';
import { explainVerdict } from './verdict-explanation';

export interface FileOptions extends WordListOptions {
  readonly addedWords?: string;
  readonly signer?: string;
  readonly bundle?: string;
  readonly json: boolean;
}

export async function verifyFile(path: string, options: FileOptions, command: Command): Promise<void> {
  const signer = options.signer === undefined ? undefined : readFingerprint(options.signer);
  if (signer === null) command.error(`error: --signer takes a fingerprint. ${FINGERPRINT_FORM}`);
  const findList = await listFinder(options);
  const bundleFile = options.bundle === undefined ? undefined : readTextFile(options.bundle, LARGEST_FILE);
  const verdict = await Promise.all([readTextFile(path, LARGEST_FILE), bundleFile]).then(
    ([text, bundle]) => verifyRecord(text, { findList, signer, bundle }),
    unreadable,
  );

  if (options.json) printJson(verdict);
  if (!verdict.valid) throw new Mistake(explainVerdict(verdict));
  if (!options.json) print(explainVerdict(verdict));
}

/** A program that asked for JSON gets it, even for a file that cannot be read. */
function unreadable(error: unknown): Verdict {
  if (!(error instanceof Mistake)) throw error;
  return rejected(error.cause instanceof RangeError ? TOO_LARGE : fault('unreadable', error.message));
}

/** The user's list if it is the one pinned, and otherwise the bundled one. */
async function listFinder({ words, wizardWords, addedWords }: FileOptions): Promise<ListFinder> {
  const given = new Map<string, { path: string; list: WordList }>();
  for (const [name, path] of Object.entries({ dictionary: words, wizardWords, addedWords }))
    if (path !== undefined) given.set(name, { path, list: await readList(path) });
  return (name, hash) => {
    const own = given.get(name);
    if (own?.list.hash === hash) return own.list;
    if (own) note(`${own.path} is not the list that this game was played with, so it was not used.`);
    return name === 'dictionary' ? bundledDictionary() : bundledList(name);
  };
}
