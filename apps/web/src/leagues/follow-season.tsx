'use client';

import type { ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { bearsOn, useSeasonNews, type SeasonPosition } from './use-season-news';

interface Props extends SeasonPosition {
  /** The id of the only fixture that the page shows. A large round has hundreds of others. */
  readonly fixture?: string;
}

/** Renders the page again, in place, whenever the season or one of its fixtures changes. */
export function FollowSeason({ fixture, ...season }: Props): ReactNode {
  useSeasonNews(season, useRefreshSoon(), (change) => fixture === undefined || bearsOn(fixture, change));
  return null;
}
