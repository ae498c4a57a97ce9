import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import type { GraphqlContext } from '../graphql/context';
import { Seasons } from '../leagues/records/seasons';
import type { RecordFile } from '../records/records';
import { Bundles } from './bundles';

@Resolver()
export class BundleResolver {
  constructor(
    private readonly seasons: Seasons,
    private readonly bundles: Bundles,
  ) {}

  @Query()
  async seasonBundle(
    @Args('season') id: string,
    @Context() { actor }: GraphqlContext,
  ): Promise<RecordFile | null> {
    return (await this.seasons.visible(id, actor)) && this.bundles.of(id);
  }
}
