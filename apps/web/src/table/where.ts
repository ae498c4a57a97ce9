import type { TableDice } from '../graphql/generated/graphql';

interface Place {
  readonly value: string;
  readonly label: string;
  readonly hint: string;
  /** Null if it is not at a table. */
  readonly dice: TableDice | null;
}

const ONLINE: Place = {
  value: 'online',
  label: 'Online',
  hint: 'Each player has their own screen.',
  dice: null,
};

/** Where a friendly can be played, by the value of `where` in the address. */
export const PLACES: readonly Place[] = [
  ONLINE,
  {
    value: 'table',
    label: 'At a table',
    hint: 'You throw real dice, and this phone keeps score.',
    dice: 'TYPED',
  },
  {
    value: 'passing',
    label: 'Pass and play',
    hint: 'You share this device, and the server throws the dice. It is not rated.',
    dice: 'DRAWN',
  },
];

export function placeNamed(value: unknown): Place {
  return PLACES.find((place) => place.value === value) ?? ONLINE;
}
