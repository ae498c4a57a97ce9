import { onlyOne } from '../../graphql/one-of';

/** GraphQL's `WxyzaerdsOptionsInput`. The rules check the values. */
export interface WxyzaerdsOptionsInput {
  readonly letterValues?: { readonly source?: string | null; readonly table?: unknown } | null;
  readonly [option: string]: unknown;
}

/** The options as the rules spell them. A null means the same as leaving an option out. */
export function wxyzaerdsOptionsFrom(
  input: WxyzaerdsOptionsInput | null | undefined,
): Record<string, unknown> {
  const letterValues =
    input?.letterValues && onlyOne('letterValues', input.letterValues.source, input.letterValues.table);
  return Object.fromEntries(Object.entries({ ...input, letterValues }).filter(([, value]) => value != null));
}
