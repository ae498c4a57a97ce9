import { Module } from '@nestjs/common';
import { EmbeddedTables } from './embedded-tables';

@Module({ providers: [EmbeddedTables] })
export class EmbedModule {}
