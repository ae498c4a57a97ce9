import { setFlagsFromString } from 'node:v8';

const GROWTH_PERCENT = 70;

/** On a machine with memory to spare, V8 lets a busy heap grow to four times what is live before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
}
