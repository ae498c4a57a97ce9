import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, parse, print, separateOperations, validate } from 'graphql';
import { MOST_TOKENS, validationRules } from './limits';

const SITE = 'apps/web/src';

it('lets through every operation that the site sends', () => {
  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.graphql'),
  );
  const text = files.map((file) => readFileSync(join(SITE, file), 'utf8')).join('\n');
  const operations = Object.entries(separateOperations(parse(text)));
  const faults = operations.flatMap(([name, operation]) => {
    try {
      const errors = validate(schema, parse(print(operation), { maxTokens: MOST_TOKENS }), validationRules);
      return errors.map(({ message }) => `${name}: ${message}`);
    } catch (error) {
      return `${name}: ${error.message}`;
    }
  });
  expect(operations.length).toBeGreaterThan(50);
  expect(faults).toEqual([]);
});
