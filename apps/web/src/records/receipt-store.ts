import type { Receipt } from '@spellkeeper/record/receipt';

const MOST_RECEIPTS = 500;

const PREFIX = 'receipt:';

type Kept = Receipt & { readonly keptAt: number };

/** A key for each game, so that tabs on different games never overwrite each other. */
function read(key: string): Kept | null {
  try {
    const kept: Kept | null = JSON.parse(localStorage.getItem(key) ?? 'null');
    return kept?.latest ? kept : null;
  } catch {
    return null;
  }
}

export function findReceipt(game: string): Receipt | null {
  return read(PREFIX + game);
}

export function keepReceipt(game: string, receipt: Receipt): void {
  try {
    if (!findReceipt(game)) makeRoom();
    localStorage.setItem(PREFIX + game, JSON.stringify({ ...receipt, keptAt: Date.now() }));
  } catch {
    // Storage that is full or forbidden must not stop the game. The page then claims no receipt.
  }
}

/** Drops those of the games that were opened longest ago. */
function makeRoom(): void {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  if (keys.length < MOST_RECEIPTS) return;
  const newestFirst = keys
    .map((key) => ({ key, keptAt: read(key)?.keptAt ?? 0 }))
    .toSorted((one, other) => other.keptAt - one.keptAt);
  for (const { key } of newestFirst.slice(MOST_RECEIPTS - 1)) localStorage.removeItem(key);
}
