import { Module } from '@nestjs/common';
import { BotCaptains } from './bot-captains';
import { CreateSampleHandler } from './create-sample';
import { DemoDispute } from './demo-dispute';
import { SampleResolver } from './sample.resolver';
import { Samples } from './samples';

@Module({ providers: [BotCaptains, CreateSampleHandler, DemoDispute, SampleResolver, Samples] })
export class SampleModule {}
