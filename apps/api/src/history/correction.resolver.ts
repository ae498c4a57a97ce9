import { ResolveField, Resolver } from '@nestjs/graphql';
import { rulingsIn } from '@spellkeeper/disputes';
import { Dockets, disputeNode } from '../disputes/dockets';
import type { EntryNode } from '../disputes/resolvers/entry.resolver';
import type { CorrectionNode } from './time-travel.resolver';

@Resolver('Correction')
export class CorrectionResolver {
  constructor(private readonly dockets: Dockets) {}

  @ResolveField()
  async rulings({ fixture, since }: CorrectionNode): Promise<EntryNode[]> {
    const docket = await this.dockets.find(fixture.id);
    if (!docket) return [];
    return docket.state.disputes
      .flatMap((dispute) =>
        rulingsIn(dispute).map((event) => ({ dispute: disputeNode(docket, dispute), event, at: event.at })),
      )
      .filter(({ event }) => event.at >= since && event.remedy.kind !== 'uphold')
      .sort((one, next) => one.at - next.at);
  }
}
