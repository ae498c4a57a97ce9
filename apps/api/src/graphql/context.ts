import type { IncomingMessage } from 'node:http';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';

/** The same over HTTP and WebSockets. */
export interface GraphqlContext {
  readonly actor: Actor | null;
  /** For a socket, the one that opened it. */
  readonly request: IncomingMessage;
  /** How many objects the lists of this answer have held so far. */
  listed: number;
}

/** A mutation's `Sending`: the signed-in actor, and the `commandId` argument. */
export const Sent = createParamDecorator((_: unknown, execution: ExecutionContext): Sending => {
  const [, { commandId }, { actor }] = execution.getArgs<[unknown, { commandId: string }, GraphqlContext]>();
  return { actor, commandId };
});
