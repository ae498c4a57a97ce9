import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

const BOUNDARY = '@nx/enforce-module-boundaries';

/** The rules that code would break at a path. Nx skips its own unless `npm run lint` has cached the project graph. */
function rulesBrokenBy(input, path) {
  const eslint = [
    'node_modules/eslint/bin/eslint.js',
    '--format=json',
    '--stdin',
    `--stdin-filename=${path}`,
  ];
  const { stdout } = spawnSync(process.execPath, eslint, { cwd: root, input, encoding: 'utf8' });
  return JSON.parse(stdout)[0].messages.map(({ ruleId }) => ruleId);
}

it('lets a pure library import another, but not the database, a server package or Node', () => {
  const imports = ['@spellkeeper/decider', '@spellkeeper/database', 'pg', 'node:fs'];
  const code = imports.map((name) => `export * from '${name}';`).join('\n');

  expect(rulesBrokenBy(code, 'libs/chance/src/index.ts')).toEqual([
    BOUNDARY,
    BOUNDARY,
    'no-restricted-imports',
  ]);
});

it("knows which libraries the site imports, or a change to the rules would leave the site's cached build in use", () => {
  const { dependencies } = JSON.parse(
    readFileSync(join(root, '.nx/workspace-data/project-graph.json'), 'utf8'),
  );

  expect(dependencies.web.map(({ target }) => target)).toContain('wxyzaerds');
});
