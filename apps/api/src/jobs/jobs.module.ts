import { Global, Module } from '@nestjs/common';
import { JobQueue } from './job-queue';
import { Rehearsals } from './rehearsals';

@Global()
@Module({ providers: [JobQueue, Rehearsals], exports: [JobQueue, Rehearsals] })
export class JobsModule {}
