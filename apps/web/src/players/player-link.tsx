import { Fragment, type ReactNode } from 'react';
import { playerPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';

interface Linked {
  readonly name: string;
  readonly address: string;
}

export function PlayerLink({
  player,
  className,
}: {
  readonly player: Linked;
  readonly className?: string;
}): ReactNode {
  return (
    <LazyLink href={playerPath(player)} className={className}>
      {player.name}
    </LazyLink>
  );
}

export function PlayerLinks({
  players,
  className,
}: {
  readonly players: readonly Linked[];
  readonly className?: string;
}): ReactNode {
  return players.map((player, index) => (
    <Fragment key={player.address}>
      {index > 0 && (index < players.length - 1 ? ', ' : ' and ')}
      <PlayerLink player={player} className={className} />
    </Fragment>
  ));
}
