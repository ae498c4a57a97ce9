/** Every way to pair off an even number of items. */
export function* everyPairing<Item>([first, ...others]: readonly Item[]): Generator<[Item, Item][]> {
  if (first === undefined) return yield [];
  for (const [index, partner] of others.entries()) {
    for (const rest of everyPairing(others.toSpliced(index, 1))) yield [[first, partner], ...rest];
  }
}
