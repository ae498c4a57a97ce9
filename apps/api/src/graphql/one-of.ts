import { badInput } from './errors';

/** The one field that is set in a `@oneOf` input. Compiled WebSocket operations do not check that for us. */
export function onlyOne<Field>(input: string, ...fields: (Field | null | undefined)[]): Field {
  const [given, ...others] = fields.filter((field) => field != null);
  if (given == null || others.length > 0) throw badInput(`Give exactly one field of "${input}".`);
  return given;
}
