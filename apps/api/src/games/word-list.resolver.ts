import { Args, Query, Resolver } from '@nestjs/graphql';
import type { WordList } from '@spellkeeper/lexicon';
import { WordListStore } from './word-list-store';

@Resolver()
export class WordListResolver {
  constructor(private readonly store: WordListStore) {}

  @Query()
  wordList(@Args('hash') hash: string): Promise<WordList | null> {
    return this.store.findOpen(hash);
  }
}
