import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { MOST_TOKENS, validationRules } from './limits';

export interface Operation {
  readonly document: DocumentNode;
  readonly compiled: CompiledQuery;
}

/** Parses, checks and compiles each operation once. That is most of the cost of a move over a WebSocket. */
export class Operations {
  private readonly prepared = new LRUCache<string, Operation>({
    max: 500,
    maxSize: 1_000_000,
    sizeCalculation: (_, key) => key.length,
  });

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
      const operation = { document, compiled };
      this.prepared.set(key, operation);
      return operation;
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      throw error;
    }
  }
}
