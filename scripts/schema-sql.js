// Prints the SQL that takes an empty database to prisma/schema and prisma/sql.
// Given a folder with an earlier schema, it prints what takes that to prisma/schema instead.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { root } from './root.js';

/**
 * @param {string} folder
 * @param {string} extension
 */
function readAll(folder, extension) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => ({
    path: `${folder}/${name}`,
    content: readFileSync(join(root, folder, name), 'utf8'),
  }));
}

/** Prisma's schema engine in its WebAssembly build, since the native one is a download. */
function loadEngine() {
  // Node has this global, but its types do not.
  const { Instance, Module } = Reflect.get(globalThis, 'WebAssembly');
  const file = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const { exports } = new Instance(new Module(readFileSync(file)), {
    './schema_engine_bg.js': bindings,
  });
  bindings.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** Writing SQL needs no database, but the engine insists on asking one which version to write for. */
function oldestSupportedServer() {
  const driver = { provider: 'postgres', adapterName: 'none' };
  const version = {
    columnNames: ['exists', 'version', 'numeric_version'],
    columnTypes: [ColumnTypeEnum.Boolean, ColumnTypeEnum.Text, ColumnTypeEnum.Int32],
    rows: [[true, 'PostgreSQL 15', 150_000]],
  };
  const ignore = async () => 0;
  const connection = {
    ...driver,
    queryRaw: async () => version,
    executeRaw: ignore,
    executeScript: ignore,
    startTransaction: ignore,
    dispose: ignore,
  };
  const connect = async () => connection;
  return bindMigrationAwareSqlAdapterFactory(Object({ ...driver, connect, connectToShadowDb: connect }));
}

/** @param {string} [earlier] */
async function tablesSql(earlier) {
  const files = readAll('prisma/schema', '.prisma');
  /** @type {[string, string][]} */
  const datamodels = files.map(({ path, content }) => [path, content]);
  const engine = await loadEngine().new({ datamodels }, () => {}, oldestSupportedServer());
  const { stdout } = await engine.diff({
    from: earlier ? { tag: 'schemaDatamodel', files: readAll(earlier, '.prisma') } : { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout;
}

const earlier = process.argv[2];
const parts = [
  await tablesSql(earlier),
  ...(earlier ? [] : readAll('prisma/sql', '.sql')).map(({ path, content }) => `-- ${path}\n${content}`),
];
process.stdout.write(parts.join('\n'));
