import { Args, Query, Resolver } from '@nestjs/graphql';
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
  async seasonBundle(@Args('season') id: string): Promise<RecordFile | null> {
    return (await this.seasons.find(id)) && this.bundles.of(id);
  }
}
