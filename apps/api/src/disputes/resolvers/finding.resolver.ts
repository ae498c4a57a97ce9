import { ResolveField, Resolver } from '@nestjs/graphql';
import type { GameNode } from '../../games/games';
import type { FixtureRecord } from '../../leagues/records/records';
import type { Actor } from '../../policy/actor';
import { Dockets, type DisputeNode, type DocketNode } from '../dockets';
import { docketOf } from '../ids';
import { DisputeQueue } from '../queue';

@Resolver('Game')
export class GameDocketResolver {
  constructor(private readonly dockets: Dockets) {}

  @ResolveField()
  docket({ id }: GameNode): Promise<DocketNode | null> {
    return this.dockets.find(docketOf(id));
  }
}

@Resolver('Viewer')
export class ViewerDisputesResolver {
  constructor(private readonly queue: DisputeQueue) {}

  @ResolveField()
  disputes(actor: Actor): Promise<DisputeNode[]> {
    return this.queue.disputes(actor);
  }

  @ResolveField()
  resultsToConfirm(actor: Actor): Promise<FixtureRecord[]> {
    return this.queue.resultsToConfirm(actor);
  }
}
