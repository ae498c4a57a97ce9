import { notFound } from 'next/navigation';
import { numberIn, searched } from '../frame/addresses';
import { SeasonOutlineDocument, type SeasonOutlineFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { partOf, type SeasonPart } from './season-part';
import { seasonIn, seasonKey, type SeasonRoute } from './season-route';

/** Ten teams that meet twice fit on one page. Forty would make 1,560 fixtures, and hold up the server. */
export const MOST_FIXTURES = 100;

/** The part of a numbered list that one page shows, counted from 1. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly total: number;
}

export const isWhole = ({ from, to, total }: Stretch): boolean => from === 1 && to === total;

/** The whole list if it is no longer than `most`, and otherwise that many from `from` on. */
export function stretchOf(total: number, most: number, from: number): Stretch {
  const length = Math.max(1, Math.floor(most));
  if (total <= length) return { from: 1, to: total, total };
  if (from < 1 || from > total) notFound();
  return { from, to: Math.min(total, from + length - 1), total };
}

/** Enough of a season to choose a stretch of it, and the round that the address or else the season is at. */
export async function outlineFor(
  route: SeasonRoute,
): Promise<{ season: SeasonOutlineFragment; part: SeasonPart; round: number }> {
  const part = await partOf(route);
  const season = seasonIn(await query(SeasonOutlineDocument, { ...(await seasonKey(route)), ...part }));
  if (!season.stage) notFound();
  const asked = numberIn(await searched(route.searchParams, 'round'));
  return { season, part, round: asked ?? season.round?.number ?? 1 };
}

/** The row of a long list that the address starts from. */
export async function firstRow({ searchParams }: SeasonRoute): Promise<number> {
  return numberIn(await searched(searchParams, 'row')) || 1;
}

/** The rounds for a page that lists their fixtures. */
export function roundsFrom(round: number, { rounds }: SeasonOutlineFragment): Stretch {
  const largest = Math.max(1, ...rounds.map(({ fixtureCount }) => fixtureCount));
  return stretchOf(rounds.at(-1)?.number ?? 0, MOST_FIXTURES / largest, round);
}
