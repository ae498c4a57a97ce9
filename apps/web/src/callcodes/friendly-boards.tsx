'use client';

import { at } from '@spellkeeper/decider';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { QuickAction } from '../forms/quick-action';
import { gamePath } from '../frame/addresses';
import { command } from '../graphql/command';
import {
  AgreeFriendlyDocument,
  DropFriendlyDocument,
  FreeFriendlySeatDocument,
  TakeFriendlySeatDocument,
  type FriendlyPageQuery,
} from '../graphql/generated/graphql';
import { Crest } from '../teams/crest';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';

type Friendly = NonNullable<FriendlyPageQuery['friendlyFixture']>;

export function FriendlyReplies({ friendly }: { readonly friendly: Friendly }): ReactNode {
  const { id: friendlyId, viewerCanAgree, viewerCanDrop } = friendly;
  return (
    <>
      {viewerCanAgree && (
        <QuickAction variant="primary" perform={() => command(AgreeFriendlyDocument, { friendlyId })}>
          Agree to play
        </QuickAction>
      )}
      {viewerCanDrop && (
        <ConfirmedAction
          label={viewerCanAgree ? 'Decline' : 'Call it off'}
          question="Call this friendly off?"
          action="Call it off"
          danger
          perform={() => command(DropFriendlyDocument, { friendlyId })}
        >
          It ends for both sides. A new call can lead to another.
        </ConfirmedAction>
      )}
    </>
  );
}

export function FriendlyBoards({
  friendly: { id, boards, sides },
}: {
  readonly friendly: Friendly;
}): ReactNode {
  return boards.map(({ number, seats, game }) => {
    const plays =
      game && game.viewer.seat !== null && (game.status === 'WAITING' || game.status === 'PLAYING');
    const way = game && (
      <ButtonLink size="small" variant={plays ? 'primary' : undefined} href={gamePath(game)}>
        {plays ? 'Play' : 'See the game'}
      </ButtonLink>
    );
    return (
      <Card key={number} title={`Board ${number}`} action={way}>
        <ul className="divide-y">
          {seats.map(({ player, viewerCanTake, viewerCanFree }, side) => {
            const seat = { friendlyId: id, board: number, side };
            const team = at(sides, side);
            return (
              <li key={side} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
                <Crest of={team} className={clsx(!player && 'opacity-40')} />
                <span className="min-w-0 flex-1">
                  <span
                    className={clsx('block leading-tight', player ? 'font-semibold' : 'text-muted italic')}
                  >
                    {player?.name ?? 'A free seat'}
                  </span>
                  <span className="block truncate text-sm text-muted">{team.name}</span>
                </span>
                {viewerCanTake && (
                  <QuickAction
                    size="small"
                    variant="primary"
                    perform={() => command(TakeFriendlySeatDocument, seat)}
                  >
                    Sit here
                  </QuickAction>
                )}
                {viewerCanFree && (
                  <QuickAction size="small" perform={() => command(FreeFriendlySeatDocument, seat)}>
                    Free the seat
                  </QuickAction>
                )}
                {game?.status === 'FINISHED' && (
                  <span className="font-display text-2xl">{game.seats[side]?.score}</span>
                )}
              </li>
            );
          })}
        </ul>
      </Card>
    );
  });
}
