import { notFound } from 'next/navigation';
import { cache } from 'react';
import { GamePageDocument, GamePeopleDocument } from '../graphql/generated/graphql';
import type { CompanyFragment, GamePageQuery, HappeningFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { fetchHappenings } from './happenings';
import type { People } from './people';

export type LeagueBoard = NonNullable<NonNullable<GamePageQuery['game']>['board']>;

export interface LoadedGame {
  readonly id: string;
  readonly rules: string;
  readonly company: CompanyFragment;
  readonly board: LeagueBoard | null;
  readonly happenings: readonly HappeningFragment[];
}

/** A game with all of its events, as far as whoever asked for the page may read them. */
export const loadGame = cache(async (id: string): Promise<LoadedGame> => {
  const { game } = await query(GamePageDocument, { id });
  if (!game) notFound();
  const { rules, events, board, ...company } = game;
  const { hasNextPage, endCursor } = events.pageInfo;
  const later = hasNextPage ? await fetchHappenings(query, id, endCursor) : [];
  return { id, rules, company, board, happenings: [...events.nodes, ...later] };
});

/** Changes when the server goes back to a backup, so that a screen that has it as its key starts again. */
export function historyKey({ id, happenings }: LoadedGame): string {
  return `${id}/${happenings.findLast(({ type }) => type === 'SeedRenewed')?.hash}`;
}

/** Everyone who has had a seat in a game, or has acted on it. */
export async function loadPeople(id: string): Promise<People> {
  const { game } = await query(GamePeopleDocument, { id });
  return Object.fromEntries(game?.people.map((person) => [person.id, person.name]) ?? []);
}
