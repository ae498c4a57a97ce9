import { Global, Module } from '@nestjs/common';
import { BotLevelResolver } from './bot-level.resolver';
import { BotMoves } from './bot-moves';

@Global()
@Module({ providers: [BotLevelResolver, BotMoves], exports: [BotMoves] })
export class BotsModule {}
