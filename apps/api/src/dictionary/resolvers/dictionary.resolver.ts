import { Args, Context, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Ledger, type StoredEvent } from '@spellkeeper/ledger';
import { KEY } from '@spellkeeper/wxyzaerds';
import { Names } from '../../accounts/names';
import { Clubs, type Club } from '../../clubs/clubs';
import { downloadPath } from '../../downloads/downloads';
import { enumValues } from '../../graphql/enums';
import { badInput } from '../../graphql/errors';
import { paginate, type Connection, type PageArguments } from '../../graphql/pagination';
import { Leagues, type LeagueRecord } from '../../leagues/records/leagues';
import type { Actor } from '../../policy/actor';
import { permits } from '../../policy/policy';
import { Dictionaries, NO_SUCH_DICTIONARY, type DictionaryNode } from '../dictionaries';
import { contentsOf, makesVersion, type Base, type Proposal, type SavedSet } from '../rules/contents';
import { dictionaryStream, SET_KINDS, type DictionaryEvent } from '../rules/events';

export const dictionaryEnums = { SetKind: enumValues(SET_KINDS) };

export interface ChangeNode {
  readonly place: number;
  readonly event: DictionaryEvent;
  readonly version: number | null;
}

@Resolver('Dictionary')
export class DictionaryResolver {
  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly ledger: Ledger,
    private readonly names: Names,
    private readonly clubs: Clubs,
    private readonly leagues: Leagues,
  ) {}

  @Query()
  dictionary(@Args('id') id: string, @Context('actor') actor: Actor | null): Promise<DictionaryNode | null> {
    return this.dictionaries.find(id, actor);
  }

  @Subscription('dictionaryChanged', { resolve: (events: StoredEvent[]) => events.at(-1)?.version })
  async dictionaryChanged(
    @Args() { dictionaryId, after }: { dictionaryId: string; after: number },
    @Context('actor') actor: Actor | null,
  ): Promise<AsyncIterator<StoredEvent[]>> {
    const node = await this.dictionaries.find(dictionaryId, actor);
    if (!node) throw badInput(NO_SUCH_DICTIONARY.refusal.message);
    if (after < 0 || after > node.history.length)
      throw badInput('"after" must be a count of changes that this Dictionary has had.');
    return this.ledger.follow(dictionaryStream, dictionaryId, after);
  }

  @ResolveField()
  name({ id }: DictionaryNode): Promise<string> {
    return this.names.load(id);
  }

  @ResolveField()
  club({ id, kind }: DictionaryNode): Promise<Club> | null {
    return kind === 'club' ? this.clubs.load(id) : null;
  }

  @ResolveField()
  league({ id, kind }: DictionaryNode): Promise<LeagueRecord> | null {
    return kind === 'league' ? this.leagues.load(id) : null;
  }

  @ResolveField()
  version({ history }: DictionaryNode): number {
    return contentsOf(history).version;
  }

  @ResolveField()
  changeCount({ history }: DictionaryNode): number {
    return history.length;
  }

  @ResolveField()
  ownWordCount({ history }: DictionaryNode): number {
    return contentsOf(history).entries.size;
  }

  @ResolveField()
  key(): { letter: string; colour: string }[] {
    return Object.entries(KEY).map(([letter, colour]) => ({ letter, colour }));
  }

  @ResolveField()
  base({ history }: DictionaryNode): Base | null {
    return contentsOf(history).base;
  }

  @ResolveField()
  proposals({ history }: DictionaryNode): Proposal[] {
    return [...contentsOf(history).proposals.values()];
  }

  @ResolveField()
  sets({ history }: DictionaryNode): SavedSet[] {
    return [...contentsOf(history).sets.values()];
  }

  @ResolveField()
  changes({ history }: DictionaryNode, page: PageArguments): Promise<Connection<ChangeNode>> {
    let versions = 0;
    const all = history.map((event, place) => ({
      place,
      event,
      version: makesVersion(event) ? ++versions : null,
    }));
    return paginate(page, {
      fetch: (after, take) =>
        all
          .slice(0, after ?? all.length)
          .slice(-take)
          .reverse(),
      placeOf: ({ place }) => place,
    });
  }

  @ResolveField()
  sheetPath({ id }: DictionaryNode, { version }: { version?: number | null }): string {
    return downloadPath('dictionary', version == null ? id : `${id}-${version}`);
  }

  @ResolveField()
  textPath({ id }: DictionaryNode, { version }: { version?: number | null }): string {
    return downloadPath('wizard-words', version == null ? id : `${id}-${version}`);
  }

  @ResolveField()
  async viewerCanPropose(
    @Parent() node: DictionaryNode,
    @Context('actor') actor: Actor | null,
  ): Promise<boolean> {
    return permits('ProposeWord', actor, await this.dictionaries.rolesIn(node, actor));
  }

  @ResolveField()
  async viewerCanEdit(
    @Parent() node: DictionaryNode,
    @Context('actor') actor: Actor | null,
  ): Promise<boolean> {
    return permits('AcceptWord', actor, await this.dictionaries.rolesIn(node, actor));
  }
}
