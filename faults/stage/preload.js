// Loaded into the server under test before its own code, and so into each of its threads. It moves the clock, slows the
// queue, and runs the harness's SQL, since nobody else can open an embedded database that is in use.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

const CLOCK_FILE = process.env.CLOCK_FILE ?? '';
const FRESH_MS = 10;

const trueNow = Date.now;
let offset = 0;
let readAt = -Infinity;

Date.now = () => {
  if (performance.now() - readAt > FRESH_MS) {
    offset = Number(readFileSync(CLOCK_FILE, 'utf8'));
    readAt = performance.now();
  }
  return trueNow() + offset;
};
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});

if (isMainThread) await takeOrders();

async function takeOrders() {
  const { Pool } = await import('pg');
  const { connect } = Pool.prototype;
  /** @type {Set<import('pg').Pool>} */
  const pools = new Set();
  let queueDelayMs = 0;

  /** @this {import('pg').Pool} @param {unknown[]} args */
  function connectInTime(...args) {
    const proceed = () => Reflect.apply(connect, this, args);
    if (!this.options.options?.includes('bullmq')) pools.add(this);
    else if (queueDelayMs > 0) return sleep(Math.random() * queueDelayMs).then(proceed);
    return proceed();
  }
  Pool.prototype.connect = connectInTime;

  process.on('message', async (/** @type {import('./server').Order} */ order) => {
    if ('queueDelayMs' in order) return void (queueDelayMs = order.queueDelayMs);
    const [pool] = pools;
    process.send?.(await pool?.query(order.sql).then(({ rows }) => rows ?? [], String));
  });
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}
