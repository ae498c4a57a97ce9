import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { WebSocket } from 'ws';
import type { Operation } from './operations';
import { isShareable } from './shared-answers';

/** graphql-ws hands on only an operation's arguments, so this travels in them as the root value. */
export interface SocketOperation {
  readonly operation: Operation;
  readonly socket: WebSocket;
  readonly id: string;
}

export function execute(args: ExecutionArgs, root?: unknown): ExecutionResult | Promise<ExecutionResult> {
  const { operation } = args.rootValue as SocketOperation;
  return operation.compiled.query(root, args.contextValue, args.variableValues);
}

/** graphql-jit's own `subscribe` passes a resolver the variables in place of its arguments, so it only runs each event. */
export async function subscribe(
  args: ExecutionArgs,
): Promise<ExecutionResult | AsyncIterableIterator<ExecutionResult>> {
  const source = await createSourceEventStream({ ...args, rootValue: undefined });
  if (!(Symbol.asyncIterator in source)) return source;
  const messages = source[Symbol.asyncIterator]();
  const { operation, socket, id } = args.rootValue as SocketOperation;
  const envelope = `{"id":${JSON.stringify(id)},"type":"next","payload":`;

  function answer(message: unknown): ExecutionResult | Promise<ExecutionResult> {
    // Each message is an answer of its own.
    Object.assign(args.contextValue ?? {}, { listed: 0 });
    return execute(args, message);
  }

  let ended = false;
  const results: AsyncIterableIterator<ExecutionResult> = {
    // graphql-ws would spell an answer again for each subscriber, so a shared one is sent from here.
    async next() {
      for (let next = await messages.next(); !next.done; next = await messages.next()) {
        const { value } = next;
        if (!operation.shared || !isShareable(value)) return { value: await answer(value) };
        const shared = await operation.shared.get(value, () => answer(value));
        if (typeof shared !== 'string') return { value: shared };
        if (!ended) await new Promise((sent) => socket.send(`${envelope}${shared}}`, sent));
      }
      return { done: true, value: undefined };
    },
    async return() {
      ended = true;
      await messages.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}
