import { Overloaded } from '@spellkeeper/ledger';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { MOST_SOCKET_QUERIES } from '../operations/capacity';
import { MOST_TOKENS, validationRules } from './limits';
import { screenVariables } from './screen-variables';
import { SharedAnswers } from './shared-answers';

export interface Operation {
  readonly document: DocumentNode;
  readonly compiled: CompiledQuery;
  readonly shared: SharedAnswers | null;
}

/** Parses, checks and compiles each operation once. That is most of the cost of a move over a WebSocket. */
export class Operations {
  private readonly prepared = new LRUCache<string, Operation>({
    max: 500,
    maxSize: 1_000_000,
    sizeCalculation: (_, key) => key.length,
  });
  private querying = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  prepare(query: string, name: string | null | undefined): Operation | readonly GraphQLError[] {
    const key = `${name ?? ''}:${query}`;
    const known = this.prepared.get(key);
    if (known) return known;
    try {
      const document = parse(query, { maxTokens: MOST_TOKENS });
      const errors = validate(this.schema, document, [...specifiedRules, ...validationRules]);
      if (errors.length > 0) return errors;
      const compiled = compileQuery(this.schema, document, name ?? undefined);
      if (!isCompiledQuery(compiled))
        return (compiled.errors ?? []).map(({ message }) => new GraphQLError(message));
      const shared = SharedAnswers.for(this.schema, document);
      const operation = {
        shared,
        document,
        compiled: this.limited(compiled, getOperationAST(document, name)),
      };
      this.prepared.set(key, operation);
      return operation;
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      throw error;
    }
  }

  /** A subscription's variables are read by graphql-js, as it opens. */
  private limited(compiled: CompiledQuery, node: OperationDefinitionNode | null | undefined): CompiledQuery {
    if (!node || node.operation === OperationTypeNode.SUBSCRIPTION) return compiled;
    const screened = screenVariables(compiled, this.schema, node);
    return node.operation === OperationTypeNode.QUERY ? this.counted(screened) : screened;
  }

  /** graphql-ws stops counting an operation once its caller says `complete`, although it runs on. */
  private counted(compiled: CompiledQuery): CompiledQuery {
    const query: CompiledQuery['query'] = async (...request) => {
      if (this.querying >= MOST_SOCKET_QUERIES)
        return { errors: [new GraphQLError('', { originalError: new Overloaded() })] };
      this.querying++;
      try {
        return await compiled.query(...request);
      } finally {
        this.querying--;
      }
    };
    return { ...compiled, query };
  }
}
