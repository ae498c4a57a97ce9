import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Ledger, Projections, type Lag } from '@spellkeeper/ledger';
import { refusalAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import { JobFailures, type JobFailure } from '../jobs/job-failures';
import { JobQueue } from '../jobs/job-queue';
import { JobStore, type QueueSize } from '../jobs/job-store';
import type { Actor } from '../policy/actor';
import { forbids, permits } from '../policy/policy';
import { Rebuilds } from './rebuilds';

const OPERATIONS = { __typename: 'Operations' };

@Resolver('Viewer')
export class ViewerOperationsResolver {
  @ResolveField()
  operations(@Parent() actor: Actor): object | null {
    return permits('RunServer', actor, []) ? OPERATIONS : null;
  }
}

@Resolver('Operations')
export class OperationsResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly readModels: Projections,
    private readonly jobs: JobQueue,
    private readonly store: JobStore,
    private readonly failures: JobFailures,
    private readonly rebuilds: Rebuilds,
  ) {}

  @Mutation()
  retryJob(@Context() { actor }: GraphqlContext, @Args('job') job: string): Promise<Answer<object>> {
    return asAdministrator(actor, () => this.failures.retry(job));
  }

  @Mutation()
  rebuildReadModels(@Context() { actor }: GraphqlContext): Promise<Answer<object>> {
    return asAdministrator(actor, () => this.rebuilds.begin());
  }

  @ResolveField()
  events(): Promise<number> {
    return this.ledger.head();
  }

  @ResolveField()
  projections(): Promise<Lag[]> {
    return this.readModels.lags();
  }

  @ResolveField()
  processes(): Promise<Lag[]> {
    return this.jobs.lags();
  }

  @ResolveField()
  queues(): Promise<QueueSize[]> {
    return this.store.sizes();
  }

  @ResolveField()
  failingJobs(): Promise<JobFailure[]> {
    return this.failures.list();
  }

  @ResolveField()
  rebuildProgress(): Promise<number | null> {
    return this.rebuilds.progress();
  }
}

async function asAdministrator(actor: Actor | null, work: () => Promise<void>): Promise<Answer<object>> {
  const forbidden = forbids('RunServer', actor, []);
  if (forbidden) return refusalAnswer(forbidden.refusal);
  await work();
  return OPERATIONS;
}
