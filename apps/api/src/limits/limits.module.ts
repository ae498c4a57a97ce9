import { Global, Module } from '@nestjs/common';
import { Allowances } from './allowances';
import { Doorkeeper } from './doorkeeper';

@Global()
@Module({ providers: [Allowances, Doorkeeper], exports: [Allowances, Doorkeeper] })
export class LimitsModule {}
