/** GraphQL's `WordplayOptionsInput`. The rules check the values. */
export type WordplayOptionsInput = Readonly<Record<string, unknown>>;

/** A null means the same as leaving an option out. */
export function wordplayOptionsFrom(input: WordplayOptionsInput | null | undefined): Record<string, unknown> {
  return Object.fromEntries(Object.entries(input ?? {}).filter(([, value]) => value != null));
}
