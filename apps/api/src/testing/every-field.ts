import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isLeafType,
  isListType,
  isRequiredArgument,
} from 'graphql';

// Short enough for the server's limits on tokens and cost.
const LONGEST_SELECTION = 6_000;

const SCALARS = { Int: '1', Float: '1', Boolean: 'true', DateTime: '"2031-01-01T12:00:00Z"' };

const isList = ({ type }) => Number(isListType(getNullableType(type)));

function valueFor({ name, type }, known: Record<string, unknown>): string {
  const named = getNamedType(type);
  if (name in known) return `${name}: ${JSON.stringify(known[name])}`;
  if (isListType(getNullableType(type))) return `${name}: []`;
  if (isEnumType(named)) return `${name}: ${named.getValues()[0].name}`;
  if (isLeafType(named)) return `${name}: ${SCALARS[named.name] ?? '"x"'}`;
  const fields = Object.values(named.getFields());
  const needed = named.isOneOf
    ? [fields.find((field) => isLeafType(field.type)) ?? fields[0]]
    : fields.filter(isRequiredArgument);
  return `${name}: {${needed.map((field) => valueFor(field, known)).join(', ')}}`;
}

/** Something to pass for each argument that a field needs: a value from `known` by its name, or else any of its type. */
export function argumentsOf(field, known: Record<string, unknown>): string {
  const given = field.args.filter(isRequiredArgument).map((argument) => valueFor(argument, known));
  return given.length > 0 ? `(${given.join(', ')})` : '';
}

/**
 * Selections that between them ask for every field of every type that can be reached from `root`. A type's plain
 * fields are asked for wherever it occurs, and the rest of it by the shortest way there, unless it is already `expanded`.
 */
export function selectEveryField(
  schema,
  root,
  known: Record<string, unknown>,
  expanded = new Set(),
): string[] {
  const selections = [''];
  const queue = [{ type: getNamedType(root), within: (selection) => selection }];
  for (const { type, within } of queue) {
    if (isAbstractType(type)) {
      for (const member of schema.getPossibleTypes(type))
        queue.push({ type: member, within: (selection) => within(`... on ${member.name} { ${selection} }`) });
      continue;
    }
    const plain = ['__typename'];
    // A list may be empty, and a type that is explored through it would then go unseen.
    for (const field of Object.values(type.getFields()).toSorted((one, next) => isList(one) - isList(next))) {
      const asked = field.name + argumentsOf(field, known);
      const inner = getNamedType(field.type);
      if (isLeafType(inner)) plain.push(asked);
      else if (!expanded.has(type))
        queue.push({ type: inner, within: (selection) => within(`${asked} { ${selection} }`) });
    }
    expanded.add(type);
    if (selections.at(-1).length > LONGEST_SELECTION) selections.push('');
    selections[selections.length - 1] += ` ${within(plain.join(' '))}`;
  }
  return selections;
}
