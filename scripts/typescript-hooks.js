// Node's module hooks for running the tests from source. Packages are left to Node, since most of what a test loads is theirs.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transformSync } from '@swc/core';
import { root } from './root.js';

/** @type {Record<string, [string]>} */
const LIBRARIES = JSON.parse(readFileSync(join(root, 'tsconfig.base.json'), 'utf8')).compilerOptions.paths;
const ENDINGS = ['', '.ts', '/index.ts'];

/** @param {string} url */
const isTypeScript = (url) => /\.ts($|\?)/.test(url);

/** @param {URL} url */
const isFile = (url) => statSync(url, { throwIfNoEntry: false })?.isFile();

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  const { parentURL = '' } = context;
  const library = LIBRARIES[specifier];
  if (library) return { url: pathToFileURL(join(root, library[0])).href, shortCircuit: true };
  if (!specifier.startsWith('.') || !isTypeScript(parentURL)) return next(specifier, context);
  const file = ENDINGS.map((ending) => new URL(specifier + ending, parentURL)).find(isFile);
  return file ? { url: file.href, shortCircuit: true } : next(specifier, context);
}

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const filename = fileURLToPath(url);
  const { code } = transformSync(readFileSync(filename, 'utf8'), {
    filename,
    swcrc: false,
    sourceMaps: 'inline',
    inlineSourcesContent: false,
    jsc: {
      target: 'es2023',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, verbatimModuleSyntax: true },
      experimental: { keepImportAttributes: true },
    },
  });
  return { format: 'module', source: code, shortCircuit: true };
}
