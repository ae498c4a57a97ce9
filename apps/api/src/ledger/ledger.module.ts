import { Global, Module, type OnApplicationShutdown } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { report } from '../server/log';
import { Settings } from '../server/settings';
import { CommandGate } from './command-gate';
import { Prose } from './prose';
import { Secrets } from './secrets';

@Global()
@Module({
  providers: [
    {
      provide: Ledger,
      inject: [Database],
      useFactory: (database: Database) => Ledger.open(database, { report, soleWriter: database.exclusive }),
    },
    {
      provide: Projections,
      inject: [Ledger, Settings],
      useFactory: (ledger: Ledger, { mode, role }: Settings) =>
        new Projections(ledger, report, mode !== 'inspect' && role !== 'site'),
    },
    CommandGate,
    Prose,
    Secrets,
  ],
  exports: [Ledger, Projections, CommandGate, Prose, Secrets],
})
export class LedgerModule implements OnApplicationShutdown {
  constructor(
    private readonly ledger: Ledger,
    private readonly projections: Projections,
  ) {}

  async onApplicationShutdown(): Promise<void> {
    await this.projections.close();
    await this.ledger.close();
  }
}
