import { Module } from '@nestjs/common';
import { ClaimCodes } from './claim-codes';
import { ClaimCommandHandler } from './claim-command';
import { ClaimsResolver } from './claims.resolver';
import { NamedPlayers } from './named-players';
import { Succession } from './succession';

@Module({
  providers: [ClaimCodes, ClaimCommandHandler, ClaimsResolver, NamedPlayers, Succession],
  exports: [NamedPlayers],
})
export class ClaimsModule {}
