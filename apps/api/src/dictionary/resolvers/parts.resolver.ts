import { Injectable } from '@nestjs/common';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { Names } from '../../accounts/names';
import { Players, type Player } from '../../accounts/players';
import { Games, type GameNode } from '../../games/games';
import { Prose } from '../../ledger/prose';
import type { Base, Proposal } from '../rules/contents';
import { describeChange } from '../rules/describe';
import type { ChangeNode } from './dictionary.resolver';
import type { WordNode } from './words.resolver';

/** What a word and a proposal have in common. */
@Injectable()
abstract class WordFields {
  constructor(
    protected readonly players: Players,
    private readonly prose: Prose,
    private readonly games: Games,
  ) {}

  @ResolveField()
  definition({ definition }: WordNode | Proposal): Promise<string | null> | null {
    return definition ? this.prose.load(definition) : null;
  }

  @ResolveField()
  claimedIn({ game }: WordNode | Proposal): Promise<GameNode | null> | null {
    return game ? this.games.load(game) : null;
  }
}

@Resolver('DictionaryWord')
export class DictionaryWordResolver extends WordFields {
  @ResolveField()
  proposedBy({ proposedBy }: WordNode): Promise<Player> | null {
    return proposedBy ? this.players.load(proposedBy) : null;
  }

  @ResolveField()
  acceptedBy({ acceptedBy }: WordNode): Promise<Player> | null {
    return acceptedBy ? this.players.load(acceptedBy) : null;
  }
}

@Resolver('WordProposal')
export class WordProposalResolver extends WordFields {
  @ResolveField()
  proposedBy({ by }: Proposal): Promise<Player> {
    return this.players.load(by);
  }
}

@Resolver('BaseDictionary')
export class BaseDictionaryResolver {
  constructor(private readonly prose: Prose) {}

  @ResolveField()
  async name({ name }: Base): Promise<string> {
    return (await this.prose.load(name)) ?? 'Unnamed';
  }
}

@Resolver('DictionaryChange')
export class DictionaryChangeResolver {
  constructor(private readonly names: Names) {}

  @ResolveField()
  async summary({ event }: ChangeNode): Promise<string> {
    return `${await this.names.load(event.by)} ${describeChange(event)}.`;
  }

  @ResolveField()
  at({ event }: ChangeNode): number {
    return event.at;
  }
}
