import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { refusalAnswer, type Answer } from '../graphql/answer';
import { Leagues, type LeagueRecord } from '../leagues/records/leagues';
import { DEMO_ID, Samples } from './samples';

const NOT_THE_DEMO = { code: 'not-the-demo', message: 'Only the demonstration league plays on by itself.' };

@Resolver('League')
export class SampleResolver {
  constructor(
    private readonly samples: Samples,
    private readonly leagues: Leagues,
  ) {}

  @Mutation()
  async playSampleAgain(@Args('leagueId') id: string): Promise<Answer<LeagueRecord>> {
    if (id !== DEMO_ID || !(await this.leagues.find(id))) return refusalAnswer(NOT_THE_DEMO);
    await this.samples.loadDemo();
    return { __typename: 'League', ...(await this.leagues.load(id)) };
  }

  @ResolveField()
  async canPlayAgain({ id }: LeagueRecord): Promise<boolean> {
    return id === DEMO_ID && (await this.samples.seasonToFollow()) !== null;
  }
}
