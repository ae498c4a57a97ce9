import { useEffect, useState } from 'react';
import { ViewInHandDocument } from '../graphql/generated/graphql';
import { request } from '../graphql/request';

const RETRY_MS = 1500;

export interface ViewInHand {
  readonly seat: number;
  readonly step: number;
  readonly view: unknown;
}

/**
 * What one seat may see, fetched at each step for as long as its player has the device. The page so never
 * holds another player's secrets. It may be a step behind.
 */
export function useViewInHand(id: string, seat: number | null, step: number): ViewInHand | null {
  const [fetched, setFetched] = useState<ViewInHand | null>(null);

  useEffect(() => {
    if (seat === null) return;
    let wanted = true;
    const look = async (): Promise<void> => {
      const answer = await request(ViewInHandDocument, { id }).catch(() => null);
      if (!wanted) return;
      if (!answer) setTimeout(look, RETRY_MS);
      // At any other step it may be the next player's.
      else if (answer.game?.step === step) setFetched({ seat, step, view: answer.game.viewInHand });
    };
    void look();
    return () => {
      wanted = false;
    };
  }, [id, seat, step]);

  return fetched?.seat === seat ? fetched : null;
}
