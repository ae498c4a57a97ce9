import { z } from 'zod';

type Body = Record<string, unknown>;

export interface EventDefinition<Schema extends z.ZodType = z.ZodType> {
  readonly schema: Schema;
  /** `upgrades[0]` turns a stored version 1 into version 2, and so on. The present version is one past the last. */
  readonly upgrades: readonly ((body: Body) => Body)[];
  /** A secret body is salted before it is hashed, so that it cannot be guessed from the chain. */
  readonly secret: boolean;
  /** Throws unless a body fits the schema. */
  check(body: unknown): void;
  fits(body: unknown): boolean;
}

/** Events by their stable names. */
export type EventCatalogue = Readonly<Record<string, EventDefinition>>;

/** The union of a catalogue's events, each as `{ type, ...body }`. */
export type EventOf<Catalogue extends EventCatalogue> = {
  [Type in keyof Catalogue & string]: { readonly type: Type } & Readonly<z.output<Catalogue[Type]['schema']>>;
}[keyof Catalogue & string];

/** A stored body in today's form. Null if its version is newer than the definition. */
export function upgraded({ upgrades }: EventDefinition, version: number, body: Body): Body | null {
  if (version > upgrades.length + 1) return null;
  return upgrades.slice(version - 1).reduce((old, upgrade) => upgrade(old), body);
}

export function event<Shape extends z.ZodRawShape>(
  shape: Shape,
  { upgrades = [], secret = false }: Partial<Pick<EventDefinition, 'upgrades' | 'secret'>> = {},
): EventDefinition<z.ZodType<{ [Key in keyof Shape]: z.output<Shape[Key]> }>> {
  // zod types an empty object as having no keys at all, which would rule out `type`.
  const schema = z.strictObject(shape) as z.ZodType<{ [Key in keyof Shape]: z.output<Shape[Key]> }>;
  let compiled: z.ZodType | undefined;
  // The site's pages may not make code from text.
  const quick = (): z.ZodType => (compiled ??= z.util.allowsEval.value ? z.compile(schema) : schema);
  return {
    schema,
    upgrades,
    secret,
    check: (body) => void quick().parse(body),
    fits: (body) => z.validate(quick(), body),
  };
}
