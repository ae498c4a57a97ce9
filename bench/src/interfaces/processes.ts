import { readdirSync, readFileSync } from 'node:fs';

// Linux's own accounts. Unlike the clock's time, processor time holds on a busy machine.
const MS_A_TICK = 10;

/** A process or a thread may end at any moment. */
function unlessGone<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch (error) {
    const { code }: NodeJS.ErrnoException = Object(error);
    if (code === 'ENOENT' || code === 'ESRCH') return otherwise;
    throw error;
  }
}

function read(path: string): string {
  return unlessGone(() => readFileSync(path, 'utf8'), '');
}

/** The fields of a `stat` file that follow the name, from the state on. */
function statusAt(folder: string): string[] {
  return (read(`${folder}/stat`).split(') ').at(-1) ?? '').split(' ');
}

function threadsOf(pid: number): string[] {
  return unlessGone(() => readdirSync(`/proc/${pid}/task`), []).map((id) => `/proc/${pid}/task/${id}`);
}

function withChildren(pid: number): number[] {
  const children = read(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean);
  return [pid, ...children.map(Number)];
}

/** Of a process's children that have ended. */
export function endedChildrenMs(pid: number): number {
  const [user = 0, system = 0] = statusAt(`/proc/${pid}`).slice(13, 15).map(Number);
  return (user + system) * MS_A_TICK;
}

/** The processor time of a process and its children so far. */
export function processorMs(pid: number): number {
  const nanoseconds = withChildren(pid)
    .flatMap(threadsOf)
    .map((thread) => Number(read(`${thread}/schedstat`).split(' ')[0]));
  return nanoseconds.reduce((sum, each) => sum + each, 0) / 1e6 + endedChildrenMs(pid);
}

/** Whether the main thread of any of them is running, or waiting for a processor or the disk. */
export function isAtWork(pid: number): boolean {
  return withChildren(pid).some((each) => ['R', 'D'].includes(statusAt(`/proc/${each}`)[0] ?? ''));
}

/** 0 once it has ended. */
export function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s+(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;
}
