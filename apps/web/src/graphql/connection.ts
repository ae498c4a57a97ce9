import { createClient, type Client } from 'graphql-ws/client';
import type { SubscribePayload } from 'graphql-ws';
import type { Document } from './document';

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 5_000;
const LONGEST_PAUSE_MS = 4_000;
const SIGN_IN_ENDED = 4403;
const ANSWER_WITHIN_MS = 2_000;

let client: Client | undefined;
let isOpen = false;
const interrupted = new Set<object>();
const watchers = new Set<() => void>();
const doorkeepers = new Set<() => void>();

function shutOut(): void {
  for (const doorkeeper of doorkeepers) doorkeeper();
}

function mark(subscription: object, down: boolean): void {
  if (down) interrupted.add(subscription);
  else interrupted.delete(subscription);
  for (const watcher of watchers) watcher();
}

function open(): Client {
  let silence: ReturnType<typeof setTimeout>;
  // A phone that changes network leaves its socket open but dead.
  addEventListener('offline', reconnect);
  return createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    // `follow` tries again itself, since it must ask from where it had got to.
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: PONG_WITHIN_MS,
    lazyCloseTimeout: 5_000,
    on: {
      ping: (received) => {
        if (!received) silence = setTimeout(reconnect, PONG_WITHIN_MS);
      },
      pong: () => clearTimeout(silence),
      connected: () => (isOpen = true),
      closed: (event) => {
        isOpen = false;
        clearTimeout(silence);
        if (event instanceof CloseEvent && event.code === SIGN_IN_ENDED) shutOut();
      },
    },
  });
}

/** Drops the socket. Whatever is being followed opens a new one, with the cookie as it now is. */
export function reconnect(): void {
  client?.terminate();
}

/** Sends an operation over the socket, if one is open. Null if it is not, or if no answer comes soon. */
export function askOverSocket<Result>(payload: SubscribePayload): Promise<Result | null> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(null);
    if (!client || !isOpen) return giveUp();
    const next = ({ data }: { data?: Result | null }): void => resolve(data ?? null);
    client.subscribe<Result>(payload, { next, error: giveUp, complete: giveUp });
    setTimeout(giveUp, ANSWER_WITHIN_MS);
  });
}

/** Follows a subscription through any loss of connection, until the returned function is called. */
export function follow<Result, Variables extends Record<string, unknown>>(
  document: Document<Result, Variables>,
  /** Asked again at each reconnection, so that it can resume from the latest position. */
  variables: () => NoInfer<Variables>,
  onData: (data: Result) => void,
): () => void {
  const socket = (client ??= open());
  let failures = 0;
  let stopped = false;
  let wasEnded = false;
  let timer: ReturnType<typeof setTimeout>;
  let unsubscribe: () => void;

  function healed(): void {
    failures = 0;
    mark(subscribe, false);
  }

  function retry(): void {
    if (stopped) return;
    // One drop that heals at once is not worth a notice.
    if (failures > 0) mark(subscribe, true);
    const pause = Math.min(LONGEST_PAUSE_MS, 200 * 2 ** failures++);
    timer = setTimeout(subscribe, pause * (0.5 + Math.random() / 2));
  }

  /** With the socket still open, this mostly means that the viewer may no longer see the subject. */
  function ended(): void {
    if (!stopped && !wasEnded) shutOut();
    wasEnded = true;
    retry();
  }

  function subscribe(): void {
    const next = ({ data }: { data?: Result | null }): void => {
      if (stopped) return;
      // An update that failed would leave a gap. Ending the subscription makes it ask again.
      if (!data) return unsubscribe();
      wasEnded = false;
      healed();
      onData(data);
    };
    const payload = {
      query: String(document),
      // After an orderly close, as a proxy may make, graphql-ws sends this again by itself.
      get variables() {
        return variables();
      },
    };
    const error = (cause: unknown): void => (Array.isArray(cause) ? ended() : retry());
    unsubscribe = socket.subscribe<Result>(payload, { next, error, complete: ended });
  }

  const unlisten = socket.on('connected', healed);
  subscribe();

  return () => {
    stopped = true;
    clearTimeout(timer);
    unlisten();
    unsubscribe();
    mark(subscribe, false);
  };
}

export function isInterrupted(): boolean {
  return interrupted.size > 0;
}

export function watchConnection(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Hears when the viewer's sign-in has ended, or they have lost sight of something that the page follows. */
export function watchShutOut(doorkeeper: () => void): () => void {
  doorkeepers.add(doorkeeper);
  return () => doorkeepers.delete(doorkeeper);
}
