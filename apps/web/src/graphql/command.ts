import { nanoid } from 'nanoid';
import { askOverSocket } from './connection';
import type { Document } from './document';
import { dataOf, Failure, postJson, Unreachable, type GraphqlAnswer } from './request';

interface Refusal {
  readonly __typename: 'Refusal';
  readonly message: string;
}

/** A mutation of one field, which selects `__typename` and `... on Refusal { message }`. */
export type CommandResult = Record<string, Refusal | { readonly __typename: string }>;

export type Accepted<Result> = Exclude<Result[keyof Result], { __typename: 'Refusal' }>;

const PAUSES_MS = [300, 1000, 2000, 3000, 4000];
/** Of a longer wait the reader is told, in the server's words. */
const LONGEST_UNSAID_WAIT_SECONDS = 5;

/** The ids of commands that got no answer, so that trying again by hand is still the same command. */
const unanswered = new Map<string, string>();

async function postUntilAnswered<Result>(body: unknown): Promise<{ body: GraphqlAnswer<Result> }> {
  for (const pause of PAUSES_MS) {
    try {
      const answer = await postJson<GraphqlAnswer<Result>>('/graphql', body);
      const { code, retryAfter = Infinity } = answer.body.errors?.[0]?.extensions ?? {};
      if (code !== 'OVERLOADED' && retryAfter > LONGEST_UNSAID_WAIT_SECONDS) return answer;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return postJson('/graphql', body);
}

/**
 * A move, which names its step, tries the game's open socket, where it costs the server far less. A socket may be dead,
 * or speak for whoever was signed in before, so HTTP has the last word on anything that is not accepted.
 */
async function send<Result extends CommandResult>(
  query: string,
  variables: Record<string, unknown>,
): Promise<{ body: GraphqlAnswer<Result> }> {
  const data = 'step' in variables ? await askOverSocket<Result>({ query, variables }) : null;
  const accepted = data && Object.values(data).every(({ __typename }) => __typename !== 'Refusal');
  return accepted ? { body: { data } } : postUntilAnswered({ query, variables });
}

/** Sends a mutation with a `commandId` of its own. A refusal is thrown as a `Failure`. */
export async function command<Result extends CommandResult, Variables>(
  document: Document<Result, Variables>,
  variables: Omit<NoInfer<Variables>, 'commandId'>,
): Promise<Accepted<Result>> {
  const query = String(document);
  const intent = query + JSON.stringify(variables);
  const commandId = unanswered.get(intent) ?? nanoid();
  unanswered.set(intent, commandId);
  const answer = await send<Result>(query, { ...variables, commandId });
  unanswered.delete(intent);

  const [result] = Object.values(dataOf(answer));
  if (result?.__typename === 'Refusal' && 'message' in result) throw new Failure(String(result.message));
  return result as Accepted<Result>;
}
