import { Global, Module } from '@nestjs/common';
import { ClaimsModule } from '../claims/claims.module';
import { Confirmation } from './confirmation';
import { Consequences } from './consequences';
import { Departures } from './departures';
import { EraseCommandHandler } from './erase-command';
import { Eraser } from './eraser';
import { EntrantErasureResolver, LeavingResolver } from './leaving.resolver';
import { Mentions } from './mentions';
import { OwnData } from './own-data';
import { TakeOverCommandHandler } from './take-over-command';
import { ClubTakeOverResolver, LeagueTakeOverResolver } from './take-over.resolver';
import { Ties } from './ties';

const HANDLERS = [EraseCommandHandler, TakeOverCommandHandler];
const RESOLVERS = [ClubTakeOverResolver, EntrantErasureResolver, LeagueTakeOverResolver, LeavingResolver];

@Global()
@Module({
  imports: [ClaimsModule],
  providers: [
    Confirmation,
    Consequences,
    Departures,
    Eraser,
    Mentions,
    OwnData,
    Ties,
    ...HANDLERS,
    ...RESOLVERS,
  ],
  exports: [Departures],
})
export class LeavingModule {}
