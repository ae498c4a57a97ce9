import { partsOf, type Game } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';

interface Props {
  readonly id: string;
  readonly game: Game;
  readonly seat: number | null;
}

/** Takes a player to where disputes are raised, with the latest hand or round on show. */
export function DisputeLink({ id, game, seat }: Props): ReactNode {
  const { seats, board, result } = game.summary;
  const hasOpponent = board !== null || seats.filter(({ bot }) => !bot).length > 1;
  const part = partsOf(game).findLast(({ finished }) => finished);
  if (seat === null || !hasOpponent || !(part ?? result)) return null;
  const place = part ? `?part=${encodeURIComponent(part.id)}` : '';
  return (
    <ButtonLink
      href={`${gamePath({ id })}/replay${place}#disputes`}
      prefetch={false}
      size="small"
      variant="quiet"
    >
      <Icon name="flag" /> Dispute a score
    </ButtonLink>
  );
}
