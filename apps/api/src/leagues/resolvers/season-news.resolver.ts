import { Args, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { at } from '@spellkeeper/decider';
import { badInput } from '../../graphql/errors';
import { SeasonNews, type SeasonChange } from '../records/season-news';
import { Seasons, type SeasonNode } from '../records/seasons';

interface SeasonUpdate {
  readonly position: number;
  readonly changes: readonly SeasonChange[];
}

@Resolver('SeasonUpdate')
export class SeasonNewsResolver {
  constructor(
    private readonly seasons: Seasons,
    private readonly news: SeasonNews,
  ) {}

  @Subscription('seasonChanged', {
    resolve: (changes: SeasonChange[]): SeasonUpdate => ({
      position: at(changes, changes.length - 1).position,
      changes,
    }),
  })
  async seasonChanged(
    @Args() { seasonId, after }: { seasonId: string; after?: number | null },
  ): Promise<AsyncIterator<SeasonChange[]>> {
    const season = await this.seasons.find(seasonId);
    if (!season) throw badInput('There is no such season.');
    const position = after ?? season.lastChange;
    if (position < 0 || position > season.lastChange) {
      throw badInput(`"after" must be from 0 to the season's position, ${season.lastChange}.`);
    }
    return this.news.follow(seasonId, position);
  }

  @ResolveField()
  season({ changes }: SeasonUpdate): Promise<SeasonNode> {
    return this.seasons.load(at(changes, 0).season);
  }
}
