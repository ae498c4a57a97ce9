import { ResolveField, Resolver } from '@nestjs/graphql';
import { spell } from '@spellkeeper/lexicon';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { COBRA_WORDS, type WordKind } from '@spellkeeper/wxyzaerds';
import { WordListStore } from '../../games/word-list-store';
import { badInput } from '../../graphql/errors';
import { paginate, type Connection, type PageArguments } from '../../graphql/pagination';
import { Dictionaries, type DictionaryNode } from '../dictionaries';
import type { Contents, Entry } from '../rules/contents';
import { kindIn, STARTER_WORDS } from '../rules/words';

export interface WordNode extends Partial<Entry> {
  readonly word: string;
  readonly place: number;
  readonly isStarter: boolean;
  readonly definition: string | undefined;
}

interface AtVersion {
  readonly version?: number | null;
}

interface Search extends PageArguments, AtVersion {
  readonly search?: string | null;
  readonly withStarter: boolean;
}

/** Searches a Dictionary. */
@Resolver('Dictionary')
export class DictionaryWordsResolver {
  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly wordLists: WordListStore,
  ) {}

  @ResolveField()
  async words(
    node: DictionaryNode,
    { search, withStarter, version, ...page }: Search,
  ): Promise<Connection<WordNode>> {
    const contents = this.at(node, version);
    const { entries, definitions } = contents;
    const all = [...entries.keys(), ...(withStarter ? STARTER_WORDS : [])].sort();
    const found = search?.trim() ? await this.matching(contents, all, search.trim()) : all;
    return paginate<WordNode>(page, {
      fetch: (after, take) =>
        found.slice(after ?? 0, (after ?? 0) + take).map((word, offset) => ({
          word,
          as: 'wizard-word',
          ...entries.get(word),
          place: (after ?? 0) + offset + 1,
          isStarter: !entries.has(word),
          definition: definitions.get(word),
        })),
      placeOf: ({ place }) => place,
      largestPage: 500,
    });
  }

  @ResolveField()
  async lookUp(
    node: DictionaryNode,
    { word: typed, version }: AtVersion & { word: string },
  ): Promise<{ word: string; as: WordKind | null; isCobraWord: boolean } | null> {
    const word = spell(typed.trim());
    if (word === null) return null;
    const contents = this.at(node, version);
    const isCobraWord = COBRA_WORDS.includes(word);
    const base = contents.base ? await this.wordLists.load(contents.base.hash) : englishDictionary();
    return {
      word,
      isCobraWord,
      as: kindIn(contents, word) ?? (isCobraWord || base.has(word) ? 'word' : null),
    };
  }

  private at(node: DictionaryNode, version: AtVersion['version']): Contents {
    const contents = this.dictionaries.versionOf(node, version);
    if (!contents) throw badInput('"version" must be one that this Dictionary has had.');
    return contents;
  }

  /** The word itself, then those that begin with the text, then those that hold it, then those whose definitions do. */
  private async matching(contents: Contents, words: readonly string[], text: string): Promise<string[]> {
    const letters = spell(text);
    const defined = await this.dictionaries.definitionsWith(contents, text);
    const spelt = letters === null ? [] : words.filter((word) => word.includes(letters));
    return [
      ...new Set([
        ...spelt.filter((word) => word.startsWith(letters ?? '')),
        ...spelt,
        ...words.filter((word) => defined.has(contents.definitions.get(word) ?? '')),
      ]),
    ];
  }
}
