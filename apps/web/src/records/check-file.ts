import { LARGEST_WORD_LIST, readWordList, type WordList } from '@spellkeeper/lexicon';
import {
  bundledList,
  describeBoard,
  FINGERPRINT_FORM,
  LARGEST_FILE,
  readFingerprint,
} from '@spellkeeper/record';
import {
  nameIn,
  rejected,
  TOO_LARGE,
  verifyRecord,
  type Verdict,
  type VerifyOptions,
} from '@spellkeeper/record';
import { fetchWordList } from '../games/fetch-word-list';
import { Failure } from '../graphql/request';
import { findReceipt } from './receipt-store';

export interface Expectations {
  /** A fingerprint as it was typed, or nothing. */
  readonly signer: string;
  readonly wordLists: readonly File[];
  readonly bundle: File | null;
}

export interface Finding {
  readonly fileName: string;
  readonly verdict: Verdict;
  /** The names of each side's players, in the order of the verdict's sides. */
  readonly sideNames: readonly (readonly string[])[];
  readonly usedReceipt: boolean;
  /** What the season's bundle says of the game, if one was given. */
  readonly inSeason: string | null;
  /** The names of the word lists given that the game did not pin. */
  readonly unusedLists: readonly string[];
}

async function readList(file: File): Promise<WordList> {
  if (file.size > LARGEST_WORD_LIST) throw new Failure(`${file.name} is too large to be a word list.`);
  const list = readWordList(await file.text());
  if (!list.ok) throw new Failure(`${file.name}: ${list.refusal.message}`);
  return list.value;
}

/** The server learns only which list is wanted and for which game, and the verifier checks that it sent the right one. */
function listOnServer(hash: string, game: string): Promise<WordList | null> {
  return fetchWordList(hash, game).catch(() => null);
}

/** Runs the verifier on a file that never leaves this browser. */
export async function checkFile(file: File, expected: Expectations): Promise<Finding> {
  const signer = expected.signer.trim() === '' ? undefined : readFingerprint(expected.signer);
  if (signer === null) throw new Failure(FINGERPRINT_FORM);
  const given = await Promise.all(expected.wordLists.map(readList));

  const pinned = new Set<string>();
  const findList: VerifyOptions['findList'] = async (name, hash, game) => {
    pinned.add(hash);
    const atHand = [...given, await bundledList(name)].find((list) => list?.hash === hash);
    return atHand ?? listOnServer(hash, game);
  };
  const verdict =
    Math.max(file.size, expected.bundle?.size ?? 0) > LARGEST_FILE
      ? rejected(TOO_LARGE)
      : await verifyRecord(await file.text(), {
          findList,
          signer,
          findReceipt,
          bundle: await expected.bundle?.text(),
        });
  return {
    fileName: file.name,
    verdict,
    sideNames: verdict.game?.sides.map(({ players }) => players.map((id) => nameIn(verdict, id))) ?? [],
    usedReceipt: verdict.game !== null && findReceipt(verdict.game.id) !== null,
    inSeason: verdict.game?.board ? describeBoard(verdict.game.board) : null,
    unusedLists: expected.wordLists
      .filter((_, place) => !pinned.has(given[place]?.hash ?? ''))
      .map(({ name }) => name),
  };
}
