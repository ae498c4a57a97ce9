import { Global, Module } from '@nestjs/common';
import { DeputyCommandHandler } from './commands/deputy-command';
import { DocketCommandHandler } from './commands/docket-command';
import { DocketJobs } from './docket-jobs';
import { Dockets } from './dockets';
import { DisputeQueue } from './queue';
import { DeputiesResolver } from './resolvers/deputies.resolver';
import { DisputeMutationsResolver } from './resolvers/dispute-mutations.resolver';
import { DisputeResolver } from './resolvers/dispute.resolver';
import { DocketResolver } from './resolvers/docket.resolver';
import { EntryResolver } from './resolvers/entry.resolver';
import { GameDocketResolver, ViewerDisputesResolver } from './resolvers/finding.resolver';
import { FixtureResultResolver, SeasonResultsResolver } from './resolvers/results.resolver';
import { SubjectResolver } from './resolvers/subject.resolver';
import { Enforcement } from './rulings/enforcement';
import { RulingPreviews } from './rulings/previews';
import { Scenes } from './scenes';
import { Subjects } from './subjects';

const COMMANDS = [DocketCommandHandler, DeputyCommandHandler, Enforcement, Subjects, DocketJobs];
const SHARED = [Dockets, Scenes];
const RESOLVERS = [
  DeputiesResolver,
  DisputeMutationsResolver,
  DisputeResolver,
  DocketResolver,
  EntryResolver,
  FixtureResultResolver,
  GameDocketResolver,
  SeasonResultsResolver,
  SubjectResolver,
  ViewerDisputesResolver,
];

@Global()
@Module({ providers: [...COMMANDS, ...SHARED, ...RESOLVERS, DisputeQueue, RulingPreviews], exports: SHARED })
export class DisputesModule {}
