import { refuse, type Checked } from '@spellkeeper/decider';
import { openFile, readContents, type Contents } from '@spellkeeper/sheets';

// What is found is copied back to the thread that serves games, so it is limited here.
const MOST_PLAYERS = 25_000;
const MOST_FIXTURE_ROWS = 10_000;

interface FileToRead {
  readonly bytes: Uint8Array;
  readonly individual: boolean;
}

/** Runs in a thread. */
export async function readImport({ bytes, individual }: FileToRead): Promise<Checked<Contents>> {
  const pages = await openFile(bytes);
  const contents = pages.ok ? readContents(pages.value, individual) : pages;
  if (!contents.ok) return contents;
  const { rosters, fixtures } = contents.value;
  const tooMany = (most: number, what: string): Checked<never> =>
    refuse('too-many-rows', `It has more than ${most.toLocaleString('en-GB')} ${what}. Import it in parts.`);
  if (rosters.reduce((sum, { players }) => sum + Math.max(1, players.length), 0) > MOST_PLAYERS) {
    return tooMany(MOST_PLAYERS, 'players');
  }
  const rows = fixtures.reduce((sum, { boards }) => sum + Math.max(1, boards.length), 0);
  return rows > MOST_FIXTURE_ROWS ? tooMany(MOST_FIXTURE_ROWS, 'rows of fixtures') : contents;
}
