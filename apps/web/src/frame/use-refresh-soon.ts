import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import { useCoalesced } from './use-coalesced';

/** Renders the page on the server again, in place. News that comes in a burst costs one rendering. */
export function useRefreshSoon(): () => void {
  const router = useRouter();
  const [isRendering, render] = useTransition();
  return useCoalesced(() => render(() => router.refresh()), isRendering);
}
