import { partsOf, type Game } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';
import { newRulingPath } from './addresses';

/** For a Moderator at a live game. An earlier hand or round is ruled on from the replay. */
export function RuleOnLatest({ id, game }: { readonly id: string; readonly game: Game }): ReactNode {
  const part = partsOf(game).findLast(({ offers }) => offers.length > 0);
  if (!part) return null;
  return (
    <ButtonLink href={newRulingPath({ gameId: id, part: part.id })} size="small">
      <Icon name="scales" /> Rule on {part.name.toLowerCase()}
    </ButtonLink>
  );
}
