import type { Transaction } from '@spellkeeper/ledger';
import { vocabularyOf } from '@spellkeeper/wxyzaerds';
import { kindOf } from '../games/game-kinds';
import { gameStream } from '../games/game-stream';
import type { WordListStore } from '../games/word-list-store';
import { readKnown } from '../leagues/commands/surroundings';
import type { GameClaims } from './rules/claims';

export async function readClaims(
  transaction: Transaction,
  store: WordListStore,
  game: string,
): Promise<GameClaims> {
  const { created, summary, rules, play } = await readKnown(transaction, gameStream, game);
  const listed = vocabularyOf(await store.pinned(created.wordLists));
  const words = new Map<string, GameClaims['words'][number]>();
  for (const { word, as, seat } of kindOf(rules.name, rules.version).unlistedWords?.(play) ?? []) {
    const by = summary.seats[seat]?.player;
    // A ruling that makes a Wizard Word ordinary asks for nothing new.
    const isNews = as === 'word' ? !listed(word) && !words.has(word) : words.get(word)?.as !== as;
    if (by && isNews) words.set(word, { word, as, by });
  }
  return { game, createdAt: summary.createdAt, words: [...words.values()] };
}
