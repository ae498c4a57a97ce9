import { readFile } from 'node:fs/promises';

// TypeScript describes it only among the browser's types.
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<unknown> };

let engine: Promise<unknown> | undefined;

/**
 * V8 shares the machine code of a WebAssembly module among a process's threads, for as long as any of them holds it.
 * Held here, it outlives each database's thread, and the next need not compile PostgreSQL again.
 */
export async function keepEngineCompiled(): Promise<void> {
  const file = new URL('pglite.wasm', import.meta.resolve('@electric-sql/pglite'));
  await (engine ??= readFile(file).then(WebAssembly.compile));
}
