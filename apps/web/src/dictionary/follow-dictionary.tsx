'use client';

import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { follow } from '../graphql/connection';
import { DictionaryChangedDocument } from '../graphql/generated/graphql';

/** Renders the page again as words are proposed and answered. */
export function FollowDictionary({ id, seen }: { readonly id: string; readonly seen: number }): ReactNode {
  const refresh = useRefreshSoon();
  const variables = useEffectEvent(() => ({ dictionaryId: id, after: seen }));
  useEffect(() => follow(DictionaryChangedDocument, () => variables(), refresh), [id, refresh]);
  return null;
}
