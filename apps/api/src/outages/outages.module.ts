import { Global, Module } from '@nestjs/common';
import { Heartbeat } from './heartbeat';
import { RecordOutageHandler } from './record-outage';

@Global()
@Module({ providers: [Heartbeat, RecordOutageHandler], exports: [Heartbeat] })
export class OutagesModule {}
