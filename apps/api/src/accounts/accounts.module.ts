import { Global, Module } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Settings } from '../server/settings';
import { AccountMail } from './account-mail';
import { Accounts } from './accounts';
import { ApiTokens } from './api-tokens';
import { ApiTokensResolver } from './api-tokens.resolver';
import { Names } from './names';
import { PasswordResets } from './password-resets';
import { PasswordsResolver } from './passwords.resolver';
import { Players } from './players';
import { ViewerResolver } from './viewer.resolver';

@Global()
@Module({
  providers: [
    { provide: Accounts, inject: [Database, AccountMail, Settings], useFactory: Accounts.open },
    AccountMail,
    ApiTokens,
    ApiTokensResolver,
    Names,
    PasswordResets,
    PasswordsResolver,
    Players,
    ViewerResolver,
  ],
  exports: [Accounts, Names, Players],
})
export class AccountsModule {}
