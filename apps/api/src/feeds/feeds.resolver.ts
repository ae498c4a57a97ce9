import { Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { refusalAnswer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import { Seasons } from '../leagues/records/seasons';
import type { Actor } from '../policy/actor';
import { forbids, permits, SIGNED_OUT } from '../policy/policy';
import { Privacy } from '../privacy/privacy';
import { FeedKeys } from './feed-keys';
import { Feeds, type Owner } from './feeds';

interface CalendarFeed {
  readonly path: string;
  readonly isSecret: boolean;
}

interface Identified {
  readonly id: string;
}

async function feedOf(feeds: Feeds, owner: Owner, id: string, holder: Actor | null): Promise<CalendarFeed> {
  return { path: await feeds.address(owner, id, holder), isSecret: holder !== null };
}

@Resolver('League')
export class LeagueFeedResolver {
  constructor(
    private readonly feeds: Feeds,
    private readonly privacy: Privacy,
  ) {}

  @ResolveField()
  async calendarFeed({ id }: Identified, _: unknown, { actor }: GraphqlContext): Promise<CalendarFeed> {
    return feedOf(this.feeds, 'league', id, (await this.privacy.sees(null, 'league', id)) ? null : actor);
  }
}

@Resolver('Team')
export class TeamFeedResolver {
  constructor(
    private readonly feeds: Feeds,
    private readonly privacy: Privacy,
    private readonly seasons: Seasons,
  ) {}

  /** The address is a secret one only if the viewer would get more by it than anyone else. */
  @ResolveField()
  async calendarFeed({ id }: Identified, _: unknown, { actor }: GraphqlContext): Promise<CalendarFeed> {
    const seasons = await this.seasons.ofTeam(id);
    const [theirs, anyones] = await Promise.all(
      [actor, null].map(async (reader) => {
        const seen = await Promise.all([
          this.privacy.sees(reader, 'team', id),
          ...seasons.map((season) => this.privacy.lists(reader, 'season', season.id)),
        ]);
        return seen.filter(Boolean).length;
      }),
    );
    return feedOf(this.feeds, 'team', id, theirs === anyones ? null : actor);
  }
}

@Resolver('Viewer')
export class ViewerFeedResolver {
  constructor(
    private readonly feeds: Feeds,
    private readonly keys: FeedKeys,
  ) {}

  @ResolveField()
  async calendarFeed(actor: Actor): Promise<CalendarFeed | null> {
    return permits('RenewCalendarFeeds', actor, []) ? feedOf(this.feeds, 'player', actor.id, actor) : null;
  }

  @Mutation()
  async renewCalendarFeeds(@Sent() { actor, commandId }: Sending): Promise<Answer<Actor>> {
    if (!actor) return refusalAnswer(SIGNED_OUT.refusal);
    const forbidden = forbids('RenewCalendarFeeds', actor, []);
    if (forbidden) return refusalAnswer(forbidden.refusal);
    await this.keys.renew(actor.id, commandId);
    return { ...actor, __typename: 'Viewer' };
  }
}
