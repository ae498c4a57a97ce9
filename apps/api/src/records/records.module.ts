import { Global, Module } from '@nestjs/common';
import { LedgerAudit } from './ledger-audit';
import { Records } from './records';
import { RecordsResolver } from './records.resolver';
import { Signer } from './signer';

@Global()
@Module({ providers: [LedgerAudit, Records, RecordsResolver, Signer], exports: [Records, Signer] })
export class RecordsModule {}
