import { isTyped, type Game } from '@spellkeeper/game';
import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { fixturePath } from '../frame/addresses';
import { describeClock } from './describe-clock';
import { factsOf } from './game-facts';
import { useKind } from './kind-context';
import type { LeagueBoard } from './load-game';

interface Props {
  readonly title: string;
  readonly game: Game;
  readonly board: LeagueBoard | null;
  /** Leaves a phone's screen to the table. */
  readonly tucked?: boolean;
}

export function Terms({ game: { created, summary } }: { readonly game: Game }): ReactNode {
  const terms = useKind().terms(created.options);
  const pace = isTyped(summary) ? 'Real dice, typed in' : describeClock(summary.clock, summary.rules);
  return [factsOf(summary.rules).title, ...terms, pace].join(' · ');
}

export function GameHeading({ title, game, board, tucked }: Props): ReactNode {
  return (
    <div className={clsx('min-w-0', tucked && 'flex-wrap items-baseline gap-x-4 lg:flex')}>
      <h1 className={clsx('max-w-full text-2xl', tucked && 'max-lg:sr-only')}>{title}</h1>
      <p className="text-sm text-muted">
        {board && (
          <Link
            prefetch={false}
            href={fixturePath(board.fixture.season, board.fixture)}
            className={clsx('link mr-2', tucked && 'max-lg:mb-1 max-lg:block max-lg:truncate')}
          >
            {board.isPlayOff ? 'Play-off board' : `Board ${board.number}`} of {board.fixture.home.name} v{' '}
            {board.fixture.away.name}
          </Link>
        )}
        <span className={clsx(tucked && 'max-lg:hidden')}>
          <Terms game={game} />
        </span>
      </p>
    </div>
  );
}
