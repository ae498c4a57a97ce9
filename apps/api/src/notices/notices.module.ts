import { Module } from '@nestjs/common';
import { AnnouncementCommandHandler } from './announcements/announcement-command';
import { AnnouncementsResolver } from './announcements/announcements.resolver';
import { Choices } from './choices';
import { Facts } from './facts';
import { Inbox } from './inbox';
import { NoticeJobs } from './notice-jobs';
import { NoticeSettingsResolver } from './notice-settings.resolver';
import { NoticesResolver } from './notices.resolver';
import { Postbag } from './postbag';

const RESOLVERS = [AnnouncementsResolver, NoticeSettingsResolver, NoticesResolver];

@Module({
  providers: [AnnouncementCommandHandler, Choices, Facts, Inbox, NoticeJobs, Postbag, ...RESOLVERS],
})
export class NoticesModule {}
