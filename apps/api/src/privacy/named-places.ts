import { getNamedType, isInputObjectType, type GraphQLField, type GraphQLInputType } from 'graphql';
import type { PlaceKind } from './homes';
import { OTHER_ARGUMENTS, PLACE_ARGUMENTS } from './root-rules';

export interface Place {
  readonly kind: PlaceKind;
  readonly id: string;
}

/** Where in a field's arguments a place is named. */
export interface PlacePath {
  readonly kind: PlaceKind;
  readonly path: readonly string[];
}

interface Input {
  readonly name: string;
  readonly type: GraphQLInputType;
}

export function placePaths({ name, args }: GraphQLField<unknown, never>): PlacePath[] {
  const kinds = { ...PLACE_ARGUMENTS, ...OTHER_ARGUMENTS[name] };
  const within = (inputs: readonly Input[], above: readonly string[]): PlacePath[] =>
    inputs.flatMap((input) => {
      const type = getNamedType(input.type);
      const path = [...above, input.name];
      if (isInputObjectType(type))
        return above.includes(input.name) ? [] : within(Object.values(type.getFields()), path);
      const kind = kinds[input.name];
      return kind && type.name === 'ID' ? { kind, path } : [];
    });
  const paths = within(args, []);
  // An organiser enters a team by its invitation, before being able to see it.
  const inSeason = name in OTHER_ARGUMENTS ? false : paths.some(({ kind }) => kind === 'season');
  return paths.filter(({ kind }) => !(inSeason && kind === 'team'));
}

export function placesNamed(paths: readonly PlacePath[], args: unknown): Place[] {
  return paths.flatMap(({ kind, path }) => valuesAt(args, path).map((id) => ({ kind, id })));
}

function valuesAt(value: unknown, path: readonly string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path));
  const [name, ...rest] = path;
  if (name === undefined) return typeof value === 'string' ? [value] : [];
  return typeof value === 'object' && value !== null ? valuesAt(Reflect.get(value, name), rest) : [];
}
