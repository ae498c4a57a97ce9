import { Global, Module } from '@nestjs/common';
import { BotPace } from './bot-pace';
import { CreateFriendlyHandler } from './create-friendly';
import { GameCommandHandler } from './game-command';
import { GameCommandsResolver } from './game-commands.resolver';
import { GameContexts } from './game-contexts';
import { GameMaker } from './game-maker';
import { GameEventResolver, GameReceiptResolver, GameUpdateResolver } from './game-news.resolver';
import { GamePeopleResolver } from './game-people.resolver';
import { GameRoles } from './game-roles';
import { GameRulings } from './game-rulings';
import { GameSight } from './game-sight';
import { GameResolver, SeatResolver, ViewerGamesResolver } from './game.resolver';
import { Games } from './games';
import { RenewSeedHandler } from './renew-seed';
import { Seeds } from './seeds';
import { TABLE_PROVIDERS } from './table/table-providers';
import { TurnJobs } from './turn-jobs';
import { WordListFiles } from './word-list-files';
import { WordListStore } from './word-list-store';
import { PuzzleSetterResolver } from './wordplay/puzzle-setter.resolver';
import { WordplayResolver } from './wordplay/wordplay.resolver';
import { WxyzaerdsResolver } from './wxyzaerds/wxyzaerds.resolver';

@Global()
@Module({
  providers: [
    BotPace,
    CreateFriendlyHandler,
    GameCommandHandler,
    GameCommandsResolver,
    GameContexts,
    GameEventResolver,
    GameMaker,
    GamePeopleResolver,
    GameReceiptResolver,
    GameResolver,
    GameRoles,
    GameRulings,
    Games,
    GameSight,
    GameUpdateResolver,
    PuzzleSetterResolver,
    RenewSeedHandler,
    SeatResolver,
    Seeds,
    ...TABLE_PROVIDERS,
    TurnJobs,
    ViewerGamesResolver,
    WordListFiles,
    WordListStore,
    WordplayResolver,
    WxyzaerdsResolver,
  ],
  exports: [BotPace, GameMaker, GameRulings, Games, GameSight, Seeds, WordListStore],
})
export class GamesModule {}
