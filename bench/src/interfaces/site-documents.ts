import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { concatAST, getOperationAST, Kind, parse, print, separateOperations } from 'graphql';
import { packageRoot } from '@spellkeeper/database';

export interface SiteDocument {
  readonly name: string;
  readonly text: string;
  /** Such as `mutation rollDice`, one for each root field. */
  readonly operations: readonly string[];
}

const SITE = join(packageRoot, 'apps/web/src');

export function siteFiles(ending: string): string[] {
  return readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(ending));
}

const whole = concatAST(siteFiles('.graphql').map((file) => parse(readFileSync(join(SITE, file), 'utf8'))));

const DOCUMENTS = Object.entries(separateOperations(whole)).map(([name, document]): SiteDocument => {
  const { operation, selectionSet } = getOperationAST(document) ?? {};
  const fields = (selectionSet?.selections ?? []).filter((selection) => selection.kind === Kind.FIELD);
  return {
    name,
    text: print(document),
    operations: fields.map((field) => `${operation} ${field.name.value}`),
  };
});

/** By its own name, such as `TablePage`, or for a mutation by its field's. */
export function siteDocument(wanted: string): SiteDocument {
  const found = DOCUMENTS.find(
    ({ name, operations }) => name === wanted || operations.includes(`mutation ${wanted}`),
  );
  if (!found) throw new Error(`The site has no document for ${wanted}.`);
  return found;
}
