import { Module } from '@nestjs/common';
import { FixtureMishapsResolver } from './fixture-mishaps.resolver';
import { MishapCommandHandler } from './mishap-command';
import { RecordingResolver } from './recording.resolver';
import { DivisionMishapsResolver, SeasonMishapsResolver } from './season-mishaps.resolver';

@Module({
  providers: [
    MishapCommandHandler,
    RecordingResolver,
    FixtureMishapsResolver,
    SeasonMishapsResolver,
    DivisionMishapsResolver,
  ],
})
export class MishapsModule {}
