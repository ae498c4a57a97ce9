import { harmless } from '@spellkeeper/decider';

/** A result for a person, on standard output. */
export function print(text: string): void {
  process.stdout.write(harmlessLines(text));
}

/** A result for a program, as one line on standard output. */
export function printJson(value: unknown): void {
  process.stdout.write(`${harmless(JSON.stringify(value))}\n`);
}

/** Progress or an error, on standard error. */
export function note(text: string): void {
  process.stderr.write(harmlessLines(text));
}

const PROGRESS_EVERY_MS = 2_000;

/** Notes for long work: it passes one on every few seconds, and drops the rest. */
export function progressNotes(): (text: string) => void {
  let lastNoted = performance.now();
  return (text) => {
    if (performance.now() - lastNoted < PROGRESS_EVERY_MS) return;
    lastNoted = performance.now();
    note(text);
  };
}

/** A reader such as `head` may leave early, which is no error of ours. */
export function stopWhenOutputCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

function harmlessLines(text: string): string {
  return `${text.split('\n').map(harmless).join('\n')}\n`;
}
