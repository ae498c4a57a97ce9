'use client';

import type { ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { useSeasonNews, type SeasonPosition } from './use-season-news';

/** Renders the page again, in place, whenever the season or one of its fixtures changes. */
export function FollowSeason(season: SeasonPosition): ReactNode {
  useSeasonNews(season, useRefreshSoon());
  return null;
}
