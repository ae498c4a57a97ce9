'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import { TakeOverClubDocument, TakeOverLeagueDocument } from '../graphql/generated/graphql';
import { Card } from '../ui/card';

const POSTS = {
  league: {
    title: 'organiser',
    means:
      'You will run its seasons, and the clubs in it that its organiser ran. Its captains will see your e-mail address.',
    take: (leagueId: string) => command(TakeOverLeagueDocument, { leagueId }),
  },
  club: {
    title: 'secretary',
    means: 'You will run the club and all its teams.',
    take: (clubId: string) => command(TakeOverClubDocument, { clubId }),
  },
};

/** Offered once whoever ran a league or a club has erased their account. */
export function TakeOver({
  kind,
  id,
}: {
  readonly kind: keyof typeof POSTS;
  readonly id: string;
}): ReactNode {
  const { title, means, take } = POSTS[kind];
  return (
    <Card title={`This ${kind} has no ${title}`}>
      <p className="mb-3 text-muted">Its {title} has left the site, and you can take their place.</p>
      <ConfirmedAction
        label={`Become the ${title}`}
        variant="primary"
        question={`Take over this ${kind}?`}
        action="Take over"
        perform={() => take(id)}
      >
        {means}
      </ConfirmedAction>
    </Card>
  );
}
