import { Global, Module } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Accounts } from './accounts';
import { Names } from './names';
import { Players } from './players';
import { ViewerResolver } from './viewer.resolver';

@Global()
@Module({
  providers: [
    { provide: Accounts, inject: [Database], useFactory: Accounts.open },
    Names,
    Players,
    ViewerResolver,
  ],
  exports: [Accounts, Names, Players],
})
export class AccountsModule {}
