'use client';

import type { ReactNode } from 'react';
import { seasonPath } from '../frame/addresses';
import { PlaySampleAgainDocument } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';

/** The bots rest between seasons until somebody wants to watch. */
export function PlaySampleAgain({ leagueId }: { readonly leagueId: string }): ReactNode {
  const { busy, problem, send, go } = useCommand();

  async function play(): Promise<void> {
    const league = await send(PlaySampleAgainDocument, { leagueId });
    if (league) go(seasonPath(league.currentSeason));
  }

  return (
    <>
      <Button size="small" variant="primary" busy={busy} onClick={play}>
        <Icon name="play" /> Watch a new season live
      </Button>
      <Problem className="w-full">{problem}</Problem>
    </>
  );
}
