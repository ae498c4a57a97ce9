import type { Placed } from './place';
import { narrow } from './text';

/** The same for names that differ only in letter case, width, or the shape of an apostrophe. */
export function nameKey(name: string): string {
  return narrow(name).toUpperCase().toLowerCase().normalize('NFC').replace(/[‘’]/g, "'");
}

/** Gives each name's commonest spelling among those that were typed, or the first of several as common. */
export function usualSpellings(typed: readonly string[]): (name: string) => string {
  const counts = new Map<string, number>();
  for (const name of typed) counts.set(name, (counts.get(name) ?? 0) + 1);
  const rarestFirst = [...counts].sort(([, count], [, next]) => next - count).reverse();
  const usual = new Map(rarestFirst.map(([name]) => [nameKey(name), name]));
  return (name) => usual.get(nameKey(name)) ?? name;
}

/** The names in a cell that lists several. */
export function splitNames({ text, place }: Placed): Placed[] {
  return text
    .split(/[,;/&]|(?:^| )and /)
    .map((name) => ({ text: name.trim(), place }))
    .filter((name) => name.text);
}
