import { useEffect, useEffectEvent, useState } from 'react';
import {
  ScoreAtTableDocument,
  type HappeningFragment,
  type ScoreAtTableMutation,
} from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { accepted, refused, unsent, type Outbox, type Queued } from './outbox';
import type { OutboxStore } from './outbox-store';

const RETRY_MS = 3000;

type Answer = ScoreAtTableMutation['scoreAtTable'];

/** Null if no answer came. A fault on the server is no answer either, since the entry may have been made. */
function send(game: string, { commandId, step, entry }: Queued): Promise<Answer | null> {
  return request(ScoreAtTableDocument, { commandId, game, step, entry }).then(
    ({ scoreAtTable }) => scoreAtTable,
    () => null,
  );
}

/** Sends the outbox's entries one at a time, each until it is answered. True while the server cannot be reached. */
export function useSending(
  store: OutboxStore,
  outbox: Outbox,
  receive: (events: readonly HappeningFragment[]) => Promise<void>,
): boolean {
  const [failures, setFailures] = useState(0);
  const [unreachable, setUnreachable] = useState(false);
  const next = outbox.refusal === null ? unsent(outbox)[0] : undefined;
  const attempt = next && `${next.commandId}/${next.step}/${failures}`;

  const sendNext = useEffectEvent(async (): Promise<boolean> => {
    if (!next) return true;
    const answer = await send(outbox.game, next);
    if (answer?.__typename === 'Refusal') store.change((now) => refused(now, next.commandId, answer.message));
    if (answer?.__typename === 'GameReceipt') {
      store.change((now) => accepted(now, next.commandId, answer.version));
      void receive(answer.events);
    }
    return answer !== null;
  });

  useEffect(() => {
    if (!attempt) return;
    let timer: ReturnType<typeof setTimeout>;
    const again = (): void => setFailures((count) => count + 1);
    void sendNext().then((answered) => {
      setUnreachable(!answered);
      if (!answered) timer = setTimeout(again, RETRY_MS);
    });
    addEventListener('online', again);
    return () => {
      clearTimeout(timer);
      removeEventListener('online', again);
    };
  }, [attempt]);

  return unreachable && !!next;
}
