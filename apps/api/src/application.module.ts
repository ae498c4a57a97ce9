import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { Database } from '@spellkeeper/database';
import { AccountsModule } from './accounts/accounts.module';
import { BackupsModule } from './backups/backups.module';
import { BotsModule } from './bots/bots.module';
import { CalendarModule } from './calendar/calendar.module';
import { CallCodesModule } from './callcodes/callcodes.module';
import { ClaimsModule } from './claims/claims.module';
import { ClubsModule } from './clubs/clubs.module';
import { DictionaryModule } from './dictionary/dictionary.module';
import { DisputesModule } from './disputes/disputes.module';
import { DownloadsModule } from './downloads/downloads.module';
import { EmbedModule } from './embed/embed.module';
import { ExportsModule } from './exports/exports.module';
import { FeedsModule } from './feeds/feeds.module';
import { GamesModule } from './games/games.module';
import { GraphqlModule } from './graphql/graphql.module';
import { HistoryModule } from './history/history.module';
import { ImportsModule } from './imports/imports.module';
import { JobsModule } from './jobs/jobs.module';
import { LeaguesModule } from './leagues/leagues.module';
import { LeavingModule } from './leaving/leaving.module';
import { LedgerModule } from './ledger/ledger.module';
import { LimitsModule } from './limits/limits.module';
import { MailModule } from './mail/mail.module';
import { MishapsModule } from './mishaps/mishaps.module';
import { NoticesModule } from './notices/notices.module';
import { OperationsModule } from './operations/operations.module';
import { OutagesModule } from './outages/outages.module';
import { PrivacyModule } from './privacy/privacy.module';
import { RecordsModule } from './records/records.module';
import { ReviewsModule } from './reviews/reviews.module';
import { SampleModule } from './sample/sample.module';
import { Settings } from './server/settings';
import { StandingsModule } from './standings/standings.module';
import { ThreadsModule } from './threads/threads.module';

const AREAS = [
  AccountsModule,
  BackupsModule,
  BotsModule,
  CalendarModule,
  CallCodesModule,
  ClaimsModule,
  ClubsModule,
  DictionaryModule,
  DisputesModule,
  DownloadsModule,
  EmbedModule,
  ExportsModule,
  FeedsModule,
  GamesModule,
  HistoryModule,
  ImportsModule,
  LeaguesModule,
  LimitsModule,
  LeavingModule,
  MailModule,
  MishapsModule,
  NoticesModule,
  PrivacyModule,
  OperationsModule,
  RecordsModule,
  ReviewsModule,
  SampleModule,
  StandingsModule,
];

@Module({ imports: [CqrsModule.forRoot(), LedgerModule, JobsModule, OutagesModule, ThreadsModule, ...AREAS] })
export class ApplicationModule {
  static on(database: Database, settings: Settings): DynamicModule {
    return {
      module: ApplicationModule,
      global: true,
      imports: settings.mode === 'serve' && settings.role !== 'worker' ? [GraphqlModule] : [],
      providers: [
        { provide: Database, useValue: database },
        { provide: Settings, useValue: settings },
      ],
      exports: [Database, Settings],
    };
  }
}
