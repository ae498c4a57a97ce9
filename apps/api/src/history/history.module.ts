import { Module } from '@nestjs/common';
import { BundleResolver } from './bundle.resolver';
import { Bundles } from './bundles';
import { SeasonHistories } from './season-histories';
import { EarlierTableResolver, TimeTravelResolver } from './time-travel.resolver';

@Module({ providers: [BundleResolver, Bundles, EarlierTableResolver, SeasonHistories, TimeTravelResolver] })
export class HistoryModule {}
