import { Module } from '@nestjs/common';
import { CallCommandHandler } from './call-command';
import { Calling } from './calling';
import { CallResolver, CallsResolver } from './calls.resolver';
import { CodesCommandHandler } from './codes-command';
import { CodesResolver } from './codes.resolver';
import { FriendliesResolver, FriendlyFixtureResolver } from './friendlies.resolver';
import { FriendlyCommandHandler } from './friendly-command';
import { TeamCodes } from './team-codes';

const COMMANDS = [CallCommandHandler, CodesCommandHandler, FriendlyCommandHandler];
const RESOLVERS = [CallResolver, CallsResolver, CodesResolver, FriendliesResolver, FriendlyFixtureResolver];

@Module({ providers: [Calling, TeamCodes, ...COMMANDS, ...RESOLVERS] })
export class CallCodesModule {}
