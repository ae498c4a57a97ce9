/** A GraphQL enum's values as our code spells them: `WIZARD_WORD` is `wizard-word`. */
export function enumValues(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value.toUpperCase().replaceAll('-', '_'), value]));
}
