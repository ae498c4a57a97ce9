import { inWords, shortened } from './fault';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function quoted(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  return typeof value === 'string' ? `“${shortened(value)}”` : shortened(JSON.stringify(value));
}

/** The first place where two JSON values differ, in words. Null if they are the same. */
export function difference(
  recorded: unknown,
  expected: unknown,
  field = '',
): { readonly field: string; readonly recorded: string; readonly expected: string } | null {
  if (recorded === expected) return null;
  if (!isObject(recorded) || !isObject(expected) || Array.isArray(recorded) !== Array.isArray(expected))
    return { field: inWords(field), recorded: quoted(recorded), expected: quoted(expected) };
  const keys = Object.keys(expected);
  for (const key of Object.keys(recorded)) if (!Object.hasOwn(expected, key)) keys.push(key);
  for (const key of keys) {
    const found = difference(recorded[key], expected[key], Array.isArray(expected) ? field : key);
    if (found) return found;
  }
  return null;
}
