import { Module } from '@nestjs/common';
import { BundleResolver } from './bundle.resolver';
import { Bundles } from './bundles';
import { CorrectionResolver } from './correction.resolver';
import { ActResolver } from './log/act.resolver';
import { OfficialsLogResolver } from './log/officials-log.resolver';
import { SeasonHistories } from './season-histories';
import { EarlierTableResolver, TimeTravelResolver } from './time-travel.resolver';

const RESOLVERS = [
  ActResolver,
  BundleResolver,
  CorrectionResolver,
  EarlierTableResolver,
  OfficialsLogResolver,
  TimeTravelResolver,
];

@Module({ providers: [...RESOLVERS, Bundles, SeasonHistories] })
export class HistoryModule {}
