import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@spellkeeper/database';
import { buildSchema, getNamedType, isLeafType } from 'graphql';
import type { Client } from '../../testing/client';
import { argumentsOf, selectEveryField } from '../../testing/every-field';

export const schema = buildSchema(readFileSync(join(packageRoot, 'schema.graphql'), 'utf8'));

export const fieldsOf = (type: string) => Object.values(schema.getType(type).getFields());

export const bracketed = (parts: string[]) => (parts.length > 0 ? `(${parts.join(', ')})` : '');

/** A root field with its arguments filled in, and as little as can be asked of it. */
export function barely(field, known: Record<string, unknown>): string {
  const type = getNamedType(field.type);
  const refusal = type.getTypes?.().some(({ name }) => name === 'Refusal') ? '... on Refusal { code }' : '';
  return `${field.name}${argumentsOf(field, known)} ${isLeafType(type) ? '' : `{ __typename ${refusal} }`}`;
}

/** All that can be reached from some fields, such as `viewer` or `season(id: "x") > teams`, as one text. */
export async function everythingFrom(client: Client, starts: string[]) {
  const replies = [];
  const expanded = new Set();
  for (const path of starts.map((start) => start.split(' > '))) {
    const type = path.reduce(
      (parent, field) => getNamedType(parent.getFields()[field.split('(')[0]].type),
      schema.getQueryType(),
    );
    expanded.delete(type);
    for (const selection of selectEveryField(schema, type, {}, expanded)) {
      const reply = await client.request(
        `{ ${path.reduceRight((inner, field) => `${field} { ${inner} }`, selection)} }`,
      );
      // A query that never ran would seem to give nothing away.
      expect(reply).toHaveProperty('data', expect.anything());
      // Nor would the fields that an error in their neighbour took with it.
      expect(reply.errors?.filter((error) => error.path?.length > path.length) ?? []).toEqual([]);
      replies.push(reply);
    }
  }
  return JSON.stringify(replies);
}

/** Sends any mutation. Its answer is `{}`, a refusal's code, or what `selection` asks for. */
export function mutate(client: Client, name: string, variables: object, selection = '') {
  const mutations = schema.getMutationType().getFields();
  const args = mutations[name].args.filter(
    (argument) => argument.name === 'commandId' || argument.name in variables,
  );
  const declared = args.map(({ name, type }) => `$${name}: ${type}`);
  const passed = args.map(({ name }) => `${name}: $${name}`);
  return client.send(
    `mutation ${bracketed(declared)} { ${name}${bracketed(passed)} { ... on Refusal { code } ${selection} } }`,
    variables,
  );
}
