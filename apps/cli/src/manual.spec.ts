import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@spellkeeper/api/testing';
import { createTestDatabase } from '@spellkeeper/database/testing';
import Slugger from 'github-slugger';
import { buildSchema, parse, validate } from 'graphql';
import { launch } from './testing/spellkeeper';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
const read = (file: string) => readFileSync(file, 'utf8');

const PAGES = [...readdirSync('.'), ...filesIn('docs')].filter((file) => file.endsWith('.md'));

/** The first group of each match, with the page that it is on. */
function inManual(pattern: RegExp, pages = PAGES): [page: string, text: string][] {
  const found = pages.flatMap((page) => [...read(page).matchAll(pattern)].map(([, text]) => [page, text]));
  expect(found).not.toEqual([]);
  return found;
}

const blocksOf = (language: string, pages?: string[]) =>
  inManual(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'), pages);

function headingsOf(page: string): string[] {
  const slugger = new Slugger();
  return inManual(/^#+ (.*)/gm, [page]).map(([, heading]) => slugger.slug(heading));
}

it('links only to files and headings that exist', () => {
  const broken = inManual(/\]\((?!https?:)(.*?)\)/g).filter(([page, link]) => {
    const [path, heading] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (heading && !headingsOf(target).includes(heading));
  });
  expect(broken).toEqual([]);
});

it('can be reached, page by page, from the README', () => {
  const linked = inManual(/\]\((.*?\.md)/g, ['README.md']).map(([, link]) => link);
  expect(PAGES.filter((page) => page !== 'README.md' && !linked.includes(page))).toEqual([]);
});

it('names only tests and npm scripts that exist', () => {
  const sources = ['apps/api/src', 'apps/cli/src', 'apps/web/src', 'e2e', 'faults', 'libs'].flatMap(filesIn);
  const tests = inManual(/`([\w./-]+\.spec\.ts)`/g);
  expect(tests.filter(([, name]) => !sources.some((file) => `/${file}`.endsWith(`/${name}`)))).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  expect(inManual(/npm run ([\w:]+)/g).filter(([, name]) => !(name in scripts))).toEqual([]);
});

it('shows only GraphQL that the schema accepts', () => {
  const schema = buildSchema(read('schema.graphql'));
  const faults = blocksOf('graphql').flatMap(([page, text]) =>
    validate(schema, parse(text)).map(({ message }) => `${page}: ${message}`),
  );
  expect(faults).toEqual([]);
});

it('has a script for the API that prints what it says', async () => {
  const database = await createTestDatabase();
  const server = launch(['start', '--port', '0', '--site', 'none'], { database: database.location });
  try {
    const SITE = await server.printed(/http:\/\/[\d.]+:\d+/);
    const member = await new Client(SITE).asMember('Mia');
    const { token: TOKEN } = await member.send(
      'mutation { createApiToken(name: "Script") { ... on NewApiToken { token } } }',
    );
    const [script, table] = ['js', 'text'].map((language) =>
      blocksOf(language, ['docs/api.md']).reduce((all, [, text]) => all + text, ''),
    );
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      env: { SITE, TOKEN },
    });
    expect(stdout).toMatch(new RegExp(`^${table}[A-Z?]{9}\\n$`));
  } finally {
    server.child.kill('SIGKILL');
    await server.finished;
    await database.drop();
  }
});
