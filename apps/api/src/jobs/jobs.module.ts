import { Global, Module } from '@nestjs/common';
import { JobFailures } from './job-failures';
import { JobQueue } from './job-queue';
import { JobStore } from './job-store';
import { Rehearsals } from './rehearsals';

const parts = [JobFailures, JobQueue, JobStore, Rehearsals];

@Global()
@Module({ providers: parts, exports: parts })
export class JobsModule {}
