import { Module } from '@nestjs/common';
import { Exports } from './exports';
import { SPREADSHEET_RESOLVERS } from './exports.resolver';
import { GameExports } from './game-exports';
import { RosterExports } from './roster-exports';
import { SeasonExports } from './season-exports';

@Module({ providers: [Exports, GameExports, RosterExports, SeasonExports, ...SPREADSHEET_RESOLVERS] })
export class ExportsModule {}
