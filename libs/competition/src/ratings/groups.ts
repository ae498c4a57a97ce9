/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) entryIn(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function entryIn<Value>(map: Map<string, Value>, key: string, create: () => NoInfer<Value>): Value {
  const found = map.get(key);
  if (found !== undefined) return found;
  const created = create();
  map.set(key, created);
  return created;
}
