import { badInput } from '../graphql/errors';

export const LONGEST_LIST = 200;

export interface Slice {
  readonly first: number;
  readonly skip?: number;
}

/** Rows of a table move about, so it is paged by place rather than by cursor. */
export function sliceOf<Row>(rows: readonly Row[], { first, skip = 0 }: Slice): Row[] {
  return rows.slice(skip, skip + checked({ first, skip }).first);
}

export function checked(slice: Slice): Slice {
  if (slice.first < 1 || slice.first > LONGEST_LIST)
    throw badInput(`"first" must be from 1 to ${LONGEST_LIST} here.`);
  if ((slice.skip ?? 0) < 0) throw badInput('"skip" cannot be negative.');
  return slice;
}
