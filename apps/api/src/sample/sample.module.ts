import { Module } from '@nestjs/common';
import { BotCaptains } from './bot-captains';
import { CreateSampleHandler } from './create-sample';
import { Samples } from './samples';

@Module({ providers: [BotCaptains, CreateSampleHandler, Samples] })
export class SampleModule {}
