import type { GraphQLField, GraphQLSchema } from 'graphql';
import { clientAddress } from '../accounts/client-address';
import type { GraphqlContext } from '../graphql/context';
import { Occupancy } from './occupancy';
import { SUBSCRIPTIONS_AN_ADDRESS } from './shares';
import { TooMany } from './too-many';

const CROWDED = new TooMany('Your network is following too many things at once.', 1);

/** Bounds what one address follows, over however many sockets. */
export function limitSubscriptions(schema: GraphQLSchema): GraphQLSchema {
  const room = new Occupancy(SUBSCRIPTIONS_AN_ADDRESS);
  const fields = schema.getSubscriptionType()?.getFields() ?? {};
  for (const field of Object.values<GraphQLField<unknown, GraphqlContext>>(fields)) {
    const { subscribe } = field;
    field.subscribe = async (parent, args, context, info) => {
      const address = clientAddress(context.request);
      if (address === null) return subscribe?.(parent, args, context, info);
      const leave = room.take(address);
      if (!leave) throw CROWDED;
      try {
        // A subscription's resolver gives nothing else.
        return untilEnded((await subscribe?.(parent, args, context, info)) as AsyncIterable<unknown>, leave);
      } catch (error) {
        leave();
        throw error;
      }
    };
  }
  return schema;
}

function untilEnded(source: AsyncIterable<unknown>, ended: () => void): AsyncIterableIterator<unknown> {
  const messages = source[Symbol.asyncIterator]();
  const noteEnd = (message: IteratorResult<unknown>): void => void (message.done && ended());
  const watched: AsyncIterableIterator<unknown> = {
    next() {
      const message = messages.next();
      // Beside the reader, so that no update waits for it.
      message.then(noteEnd, ended);
      return message;
    },
    async return() {
      ended();
      await messages.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => watched,
  };
  return watched;
}
