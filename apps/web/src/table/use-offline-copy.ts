import { useEffect, useState } from 'react';
import { wordListPath } from '../games/fetch-word-list';
import { dropOfflineCopy, keepOfflineCopy } from './offline-copy';

/** Whether the page would open again with no network. `wanted` is whether there is scoring to do on this device. */
export function useOfflineCopy(
  sheet: string,
  wanted: boolean,
  lists: Readonly<Record<string, string>>,
  game: string,
): boolean {
  const [kept, setKept] = useState(false);

  useEffect(() => {
    if (!wanted) return void dropOfflineCopy(sheet);
    // With no network, a page that the worker served has a copy already.
    const servedByWorker = (): boolean =>
      'serviceWorker' in navigator && !!navigator.serviceWorker.controller;
    const paths = Object.values(lists).map((hash) => wordListPath(hash, { game }));
    void keepOfflineCopy(sheet, paths).catch(servedByWorker).then(setKept);
  }, [sheet, wanted, lists, game]);

  return wanted && kept;
}
