import {
  getNamedType,
  isCompositeType,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
} from 'graphql';

/** Types whose fields take no arguments, and never ask who is looking. */
const IMPERSONAL_TYPES = ['GameUpdate', 'GameEvent'];

/** What a subscription yields when it can tell which of its subscribers are being given the same. */
export interface Shareable {
  readonly sameAs: string;
}

/** JSON that is ready to send, or an answer whose errors are still to be formatted. */
type Answer = string | ExecutionResult;

/** Works out and spells one operation's answer once for all who are being given the same. */
export class SharedAnswers {
  private readonly answers = new Map<string, Answer | Promise<Answer>>();

  /** Null if the operation asks for anything that could differ between them. */
  static for(schema: GraphQLSchema, document: DocumentNode): SharedAnswers | null {
    const types = new TypeInfo(schema);
    let impersonal = true;
    const visitor = visitWithTypeInfo(types, {
      Directive: () => void (impersonal = false),
      Field() {
        const type = getNamedType(types.getType());
        impersonal &&= !isCompositeType(type) || IMPERSONAL_TYPES.includes(type.name);
      },
    });
    visit(document, visitor);
    return impersonal ? new SharedAnswers() : null;
  }

  get(
    { sameAs }: Shareable,
    execute: () => ExecutionResult | Promise<ExecutionResult>,
  ): Answer | Promise<Answer> {
    const known = this.answers.get(sameAs);
    if (known) return known;
    // Everyone who is keeping up hears of an event within one tick.
    if (this.answers.size === 0) process.nextTick(() => this.answers.clear());
    const result = execute();
    const answer = result instanceof Promise ? result.then(spell) : spell(result);
    this.answers.set(sameAs, answer);
    return answer;
  }
}

export function isShareable(message: unknown): message is Shareable {
  return typeof message === 'object' && message !== null && 'sameAs' in message;
}

function spell(result: ExecutionResult): Answer {
  return result.errors ? result : JSON.stringify(result);
}
