import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Ledger } from '@spellkeeper/ledger';
import { Players } from '../../accounts/players';
import { answer, type Answer } from '../../graphql/answer';
import { Sent, type GraphqlContext } from '../../graphql/context';
import { paginate, type PageArguments } from '../../graphql/pagination';
import { Leagues } from '../../leagues/records/leagues';
import { Seasons, type SeasonNode } from '../../leagues/records/seasons';
import type { Sending } from '../../ledger/ledger-command';
import { Prose } from '../../ledger/prose';
import { AnnouncementCommand, type AnnouncementRequest } from './announcement-command';
import { announcementsStream } from './announcements-stream';

@Resolver('Season')
export class AnnouncementsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly players: Players,
    private readonly prose: Prose,
  ) {}

  @ResolveField()
  async announcements({ id }: SeasonNode, page: PageArguments): Promise<object> {
    const { state } = await this.ledger.read(announcementsStream, id);
    return paginate(page, {
      fetch: (after, take) =>
        Promise.all(
          state
            .filter(({ number, withdrawn }) => !withdrawn && number < (after ?? Infinity))
            .slice(-take)
            .reverse()
            .map(async ({ number, at, by, text: hash }) => {
              const [author, text] = await Promise.all([this.players.load(by), this.prose.load(hash)]);
              return { number, at, author, text };
            }),
        ),
      placeOf: ({ number }) => number,
    });
  }

  @ResolveField()
  viewerCanAnnounce(
    @Parent() { league }: SeasonNode,
    @Context() { actor }: GraphqlContext,
  ): Promise<boolean> {
    return this.leagues.permits('Announce', league, actor);
  }

  @Mutation()
  announce(
    @Sent() sending: Sending,
    @Args() { seasonId, text }: { seasonId: string; text: string },
  ): Promise<Answer<SeasonNode>> {
    return this.send(sending, seasonId, { type: 'Announce', text });
  }

  @Mutation()
  withdrawAnnouncement(
    @Sent() sending: Sending,
    @Args() { seasonId, number }: { seasonId: string; number: number },
  ): Promise<Answer<SeasonNode>> {
    return this.send(sending, seasonId, { type: 'WithdrawAnnouncement', number });
  }

  private async send(
    sending: Sending,
    season: string,
    request: AnnouncementRequest,
  ): Promise<Answer<SeasonNode>> {
    const outcome = await this.commands.execute(new AnnouncementCommand(sending, season, request));
    return answer(outcome, 'Season', ({ id }) => this.seasons.load(id));
  }
}
