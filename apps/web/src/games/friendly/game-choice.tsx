import Link from 'next/link';
import type { ReactNode } from 'react';
import { Die } from '../../ui/die';
import { Icon } from '../../ui/icon';
import { TileWord } from '../../ui/tile';
import { GAME_FACTS, type GameName } from '../game-facts';

const CHOICES = [
  {
    rules: 'wxyzaerds',
    blurb: 'Roll the dice and spell words. For\u00a01\u00a0to\u00a012.',
    picture: (
      <>
        <Die colour="purple" face="H" />
        <Die colour="red" face="E" />
        <Die colour="light-blue" face="X" />
      </>
    ),
  },
  {
    rules: 'wordplay',
    blurb: 'Fill in a hidden phrase with tiles. For\u00a03\u00a0to\u00a012.',
    picture: <TileWord text="O_L" />,
  },
] as const;

export function GameChoice({
  chosen,
  where,
}: {
  readonly chosen: GameName;
  readonly where: string;
}): ReactNode {
  return (
    <nav aria-label="Game" className="grid grid-cols-2 gap-3">
      {CHOICES.map(({ rules, blurb, picture }) => (
        <Link
          key={rules}
          href={`/play?game=${rules}${where === 'online' ? '' : `&where=${where}`}`}
          prefetch={false}
          replace
          scroll={false}
          aria-current={rules === chosen ? 'page' : undefined}
          className={`relative grid content-start gap-1 rounded-2xl p-3 sm:p-4 ${rules === chosen ? 'felt' : 'border bg-surface hover:border-edge'}`}
        >
          <span aria-hidden className="mb-1 flex h-8 items-center gap-1 [--die:1.9rem] [--tile:1.7rem]">
            {picture}
          </span>
          {rules === chosen && <Icon name="tick" className="absolute top-3 right-3 text-gold" />}
          <span className="font-display text-xl font-semibold">{GAME_FACTS[rules].title}</span>
          <span className="text-sm text-muted">{blurb}</span>
        </Link>
      ))}
    </nav>
  );
}
