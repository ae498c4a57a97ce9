import { numberIn, searched } from '../frame/addresses';
import type { SeasonRoute } from './season-route';

/** The part of a season that a page shows. With no stage, it is the one that the division has reached. */
export interface SeasonPart {
  readonly division: number;
  readonly stage: number | null;
  readonly group: number;
}

export async function partOf({ searchParams }: SeasonRoute): Promise<SeasonPart> {
  const asked = async (name: string): Promise<number | null> => numberIn(await searched(searchParams, name));
  return {
    division: (await asked('division')) ?? 1,
    stage: await asked('stage'),
    group: (await asked('group')) ?? 1,
  };
}

/** The query of a part's address, with whatever else it is to say. What goes without saying is left out. */
export function partQuery(
  { division, stage, group }: Partial<SeasonPart>,
  more: Record<string, number | null> = {},
): string {
  const all = {
    division: division === 1 ? null : division,
    stage,
    group: group === 1 ? null : group,
    ...more,
  };
  const query = Object.entries(all).flatMap(([name, value]) => (value == null ? [] : `${name}=${value}`));
  return query.length > 0 ? `?${query.join('&')}` : '';
}
