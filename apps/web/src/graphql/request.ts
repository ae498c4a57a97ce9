import type { Document, VariablesArgument } from './document';

/** An error whose message is a sentence for the reader. */
export class Failure extends Error {}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Failure {
  constructor(message = 'The server cannot be reached. Check your connection, and try again.') {
    super(message);
  }
}

const PATIENCE_MS = 20_000;
/** A request that carries a file gets the time to send it on a poor line. */
const SLOW_BYTES_A_MS = 30;

interface Extensions {
  readonly code?: string;
  /** Seconds until the same request would be taken. */
  readonly retryAfter?: number;
  /** What is wrong with an argument. */
  readonly fault?: string;
}

export interface GraphqlAnswer<Result> {
  readonly data?: Result | null;
  readonly errors?: readonly { readonly message: string; readonly extensions?: Extensions }[];
}

/** Fetches JSON. A proxy's error page, or a server with no room, counts as no answer. */
async function fetchJson<Body>(url: string, init: RequestInit): Promise<{ ok: boolean; body: Body }> {
  try {
    const response = await fetch(url, init);
    if (response.status === 503) throw new Unreachable('The server is busy just now. Try again in a moment.');
    return { ok: response.ok, body: await response.json() };
  } catch (error) {
    throw error instanceof Unreachable ? error : new Unreachable();
  }
}

export function postJson<Body>(
  url: string,
  body: unknown,
  cookie?: string,
): Promise<{ ok: boolean; body: Body }> {
  const json = JSON.stringify(body);
  return fetchJson(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(cookie && { cookie }) },
    body: json,
    signal: AbortSignal.timeout(PATIENCE_MS + Math.round(json.length / SLOW_BYTES_A_MS)),
  });
}

export function dataOf<Result>({ body: { data, errors } }: { body: GraphqlAnswer<Result> }): Result {
  if (errors?.[0] || !data)
    throw new Failure(errors?.[0]?.message ?? 'The server gave no answer. Try again.');
  return data;
}

/** From the browser. It asks twice, since one of several servers may have been restarting. */
export async function request<Result, Variables>(
  document: Document<Result, Variables>,
  ...[variables]: VariablesArgument<NoInfer<Variables>>
): Promise<Result> {
  const ask = (): Promise<{ body: GraphqlAnswer<Result> }> =>
    postJson('/graphql', { query: String(document), variables });
  return dataOf(await ask().catch(ask));
}
