import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS =
  'Array, BigInt, Boolean, Buffer, DataView, Error, Float64Array, Int32Array, JSON, Map, Math, Number, Object, Promise, Proxy, Reflect, RegExp, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array, WeakMap, WeakSet';

/** In Jest's sandbox each use of a global such as `Math` calls through a proxy. A constant of the same name does not. */
export default class QuickEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    if (this.context) runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
