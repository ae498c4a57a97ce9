import { useRouter } from 'next/navigation';
import { useCallback, useEffect, useRef } from 'react';

const GATHER_MS = 300;

/** Renders the page on the server again, in place. News that comes in a burst costs one rendering. */
export function useRefreshSoon(): () => void {
  const router = useRouter();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => () => clearTimeout(timer.current), []);

  return useCallback(() => {
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      router.refresh();
    }, GATHER_MS);
  }, [router]);
}
