import { Global, Module } from '@nestjs/common';
import { Metrics } from './metrics';
import { OperationsResolver, ViewerOperationsResolver } from './operations.resolver';
import { Probes } from './probes';
import { Rebuilds } from './rebuilds';
import { Traffic } from './traffic';

@Global()
@Module({
  providers: [Metrics, OperationsResolver, Probes, Rebuilds, Traffic, ViewerOperationsResolver],
  exports: [Traffic],
})
export class OperationsModule {}
