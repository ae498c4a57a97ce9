import { Module } from '@nestjs/common';
import { ImportCommandHandler } from './import-command';
import { ImportsResolver } from './imports.resolver';
import { SeasonImport } from './season-import';

@Module({ providers: [ImportCommandHandler, ImportsResolver, SeasonImport] })
export class ImportsModule {}
