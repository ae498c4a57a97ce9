import { Module } from '@nestjs/common';
import { BotCaptains } from './bot-captains';
import { CreateSampleHandler } from './create-sample';
import { DemoDispute } from './demo-dispute';
import { Samples } from './samples';

@Module({ providers: [BotCaptains, CreateSampleHandler, DemoDispute, Samples] })
export class SampleModule {}
