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

  /** graphql-ws would spell an answer again for each subscriber, so a shared one is sent from here, and null is given. */
  async function handOn(next: IteratorResult<unknown>): Promise<IteratorResult<ExecutionResult> | null> {
    if (next.done) return next;
    const { value } = next;
    if (!operation.shared || !isShareable(value)) return { value: await answer(value) };
    const known = operation.shared.get(value, () => answer(value));
    const shared = known instanceof Promise ? await known : known;
    if (typeof shared !== 'string') return { value: shared };
    if (!ended) await new Promise((sent) => socket.send(`${envelope}${shared}}`, sent));
    return null;
  }

  const results: AsyncIterableIterator<ExecutionResult> = {
    // It holds no message while it waits for the next, or each would outlive a collection.
    async next() {
      let result = null;
      while (!result) result = await messages.next().then(handOn);
      return result;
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
