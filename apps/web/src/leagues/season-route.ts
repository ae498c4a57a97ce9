import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { numberIn, type Search } from '../frame/addresses';
import { SeasonTitleDocument } from '../graphql/generated/graphql';
import { query } from '../graphql/server';

/** What Next gives each page under `/leagues/<address>/seasons/<season>`. */
export interface SeasonRoute<More = unknown> {
  readonly params: Promise<{ address: string; season: string } & More>;
  readonly searchParams: Search;
}

export async function seasonKey({ params }: SeasonRoute): Promise<{ address: string; number: number }> {
  const { address, season } = await params;
  return { address, number: numberIn(season) ?? notFound() };
}

export function seasonIn<Season>({ league }: { league: { season: Season | null } | null }): Season {
  return league?.season ?? notFound();
}

/** Makes a page's `generateMetadata`. */
export function titled(page: string): (route: SeasonRoute) => Promise<Metadata> {
  return async (route) => {
    const season = seasonIn(await query(SeasonTitleDocument, await seasonKey(route)));
    return { title: `${page} · ${season.league.name}, ${season.name}` };
  };
}
