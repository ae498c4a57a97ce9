import type { ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { RowLink } from '../frame/row-link';
import { factsOf } from '../games/game-facts';
import type { MyGameFragment } from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';
import { Icon } from '../ui/icon';
import { LocalTime } from '../ui/local-time';
import { figure, listOf } from '../ui/wording';

type Seat = MyGameFragment['seats'][number];

function titleOf(opponents: readonly Seat[]): string {
  if (opponents.length === 0) return 'Solo game';
  const names = opponents.flatMap(({ player }) => player?.name ?? []);
  return names.length > 0 ? `Against ${listOf(names)}` : 'Waiting for an opponent';
}

/** One of the viewer's games, with their score first and then their best opponent's. */
export function GameRow({
  game,
  emblem,
}: {
  readonly game: MyGameFragment;
  readonly emblem?: ReactNode;
}): ReactNode {
  const { seats, board, turn, status } = game;
  const facts = factsOf(game.rules);
  const totalOf = (side: number): number =>
    facts.sideScore(seats.flatMap((seat) => (seat.side === side ? seat.score : [])));
  const mine = seats.find(({ number }) => number === game.viewer.seat);
  const opponents = seats.filter(({ side }) => side !== mine?.side);
  const theirs = opponents.map(({ side }) => totalOf(side));
  // Someone who only keeps a game's score has no side in it.
  const scores = mine
    ? [totalOf(mine.side), ...(theirs.length > 0 ? [Math.max(...theirs)] : [])]
    : [...new Set(seats.map(({ side }) => side))].map(totalOf);
  const unready = status === 'WAITING' && !game.table && !mine?.ready;
  const title = mine
    ? titleOf(opponents)
    : `Scoring for ${listOf(seats.flatMap(({ player }) => player?.name ?? []))}`;
  const end = (
    <span className="grid shrink-0 justify-items-end">
      <span className="text-lg font-semibold">{scores.map(figure).join('–')}</span>
      {status === 'FINISHED' && mine && opponents.length > 0 && (
        <Result won={mine.won} shared={opponents.some(({ won }) => won)} />
      )}
    </span>
  );
  return (
    <RowLink
      href={gamePath(game)}
      emblem={emblem}
      title={unready ? 'Say that you are ready' : title}
      end={status === 'WAITING' ? <Badge>Not started</Badge> : end}
    >
      {board
        ? `${facts.title} · ${board.fixture.season.league.name}, board ${board.number}`
        : `${facts.title} friendly`}{' '}
      ·{' '}
      {game.table?.dice === 'TYPED' &&
        (turn?.kind === 'SHEET' ? 'The sheet is not handed in · ' : 'At a table · ')}
      {turn?.kind === 'DECISION' && `${facts.decision.state} · `}
      {turn?.deadline ? (
        <>
          until <LocalTime at={turn.deadline} />
        </>
      ) : (
        <LocalTime at={game.createdAt} show="date" />
      )}
    </RowLink>
  );
}

function Result({ won, shared }: { readonly won: boolean; readonly shared: boolean }): ReactNode {
  if (!won) return <Badge>Lost</Badge>;
  return shared ? (
    <Badge>Tied</Badge>
  ) : (
    <Badge tone="gold">
      <Icon name="crown" /> Won
    </Badge>
  );
}
