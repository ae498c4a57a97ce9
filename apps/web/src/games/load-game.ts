import { notFound } from 'next/navigation';
import { cache } from 'react';
import { GamePageDocument, LaterEventsDocument } from '../graphql/generated/graphql';
import type { CompanyFragment, GamePageQuery, HappeningFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';

export type LeagueBoard = NonNullable<NonNullable<GamePageQuery['game']>['board']>;

export interface LoadedGame {
  readonly id: string;
  readonly company: CompanyFragment;
  readonly board: LeagueBoard | null;
  readonly happenings: readonly HappeningFragment[];
}

/** A game with all of its events, for a page that the server renders. */
export const loadGame = cache(async (id: string): Promise<LoadedGame> => {
  const { game } = await query(GamePageDocument, { id });
  if (!game) notFound();
  const { events, board, ...company } = game;
  const happenings = [...events.nodes];
  for (let page = events.pageInfo; page.hasNextPage;) {
    const later = (await query(LaterEventsDocument, { id, after: page.endCursor })).game ?? notFound();
    happenings.push(...later.events.nodes);
    page = later.events.pageInfo;
  }
  return { id, company, board, happenings };
});
