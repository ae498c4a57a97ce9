import { Module } from '@nestjs/common';
import { BackupKeeper } from './backup-keeper';
import { BackupsResolver } from './backups.resolver';
import { Restoration } from './restoration';

@Module({ providers: [BackupKeeper, BackupsResolver, Restoration] })
export class BackupsModule {}
