import { notFound } from 'next/navigation';
import { cache } from 'react';
import { GamePageDocument } from '../graphql/generated/graphql';
import type { CompanyFragment, GamePageQuery, HappeningFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { fetchHappenings } from './happenings';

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
