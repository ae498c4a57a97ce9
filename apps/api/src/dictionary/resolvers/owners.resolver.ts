import { Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Games, type GameNode } from '../../games/games';
import type { Actor } from '../../policy/actor';
import { Dictionaries, type DictionaryNode } from '../dictionaries';

// The ways to a Dictionary from the rest of the schema. Privacy has already guarded a club's and a league's fields.

@Resolver('Club')
export class ClubDictionaryResolver {
  constructor(private readonly dictionaries: Dictionaries) {}

  @ResolveField()
  dictionary({ id }: { id: string }): Promise<DictionaryNode> {
    return this.dictionaries.load({ id, kind: 'club' });
  }
}

@Resolver('League')
export class LeagueDictionaryResolver {
  constructor(private readonly dictionaries: Dictionaries) {}

  @ResolveField()
  dictionary({ id }: { id: string }): Promise<DictionaryNode> {
    return this.dictionaries.load({ id, kind: 'league' });
  }
}

@Resolver('Viewer')
export class ViewerDictionariesResolver {
  constructor(private readonly all: Dictionaries) {}

  @ResolveField()
  dictionaries(actor: Actor): Promise<DictionaryNode[]> {
    return this.all.of(actor);
  }
}

@Resolver('Game')
export class GameDictionaryResolver {
  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly games: Games,
  ) {}

  @ResolveField()
  async dictionaryUsed(
    @Parent() node: GameNode,
    @Context('actor') actor: Actor | null,
  ): Promise<{ dictionary: DictionaryNode; version: number } | null> {
    const used = (await this.games.whole(node)).game.created.dictionary;
    const dictionary = used && (await this.dictionaries.find(used.id, actor));
    return dictionary && { dictionary, version: used.version };
  }
}
