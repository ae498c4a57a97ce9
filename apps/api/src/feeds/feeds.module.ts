import { Module } from '@nestjs/common';
import { FeedKeys } from './feed-keys';
import { Feeds } from './feeds';
import { LeagueFeedResolver, TeamFeedResolver, ViewerFeedResolver } from './feeds.resolver';
import { Listings } from './listings';

@Module({ providers: [FeedKeys, Feeds, Listings, LeagueFeedResolver, TeamFeedResolver, ViewerFeedResolver] })
export class FeedsModule {}
