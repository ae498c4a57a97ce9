const LIST = new Intl.ListFormat('en-GB');

/** The parts of "Tue, 5 Jan 2027, 19:30", for `Intl`. */
export const DAY_AND_TIME = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
} as const;

/** `counted(1200, 'event')` is "1,200 events". */
export function counted(number: number, noun: string): string {
  return `${number.toLocaleString('en-GB')} ${noun}${number === 1 ? '' : 's'}`;
}

/** "Ann, Bo and Cy". */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}
