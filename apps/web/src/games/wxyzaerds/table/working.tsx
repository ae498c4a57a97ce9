import type { Formation, HandScore } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/badge';
import { Icon } from '../../../ui/icon';
import { count, figure } from '../../../ui/wording';

/** Such as "(4+1+1+2×2) × 2 + 4 dice", where 2×2 is a junction. */
function sumOf({ kind, dice, multiplier, lengthBonus }: Formation): string {
  if (kind === 'invalid') return '';
  const times = multiplier > 1 ? ` × ${multiplier}` : '';
  if (kind === 'alphabeta') return count(dice.filter(({ wild }) => !wild).length, 'die', 'dice') + times;
  const terms = dice.map(({ points, doubled }) => (doubled ? `${points / 2}×2` : figure(points)));
  const sum = terms.join('+').replaceAll('+−', '−');
  return `${times ? `(${sum})${times}` : sum} + ${lengthBonus} dice`;
}

/** How a hand's score adds up, a line for each part. */
export function Working({ score: { formations, cobraBonus } }: { readonly score: HandScore }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-0.5 text-sm">
      {formations.map((formation, place) => (
        <Line key={place} points={formation.points}>
          <FormationName {...formation} />{' '}
          <span className="min-w-0 text-xs text-muted sm:text-sm">{sumOf(formation)}</span>
        </Line>
      ))}
      {cobraBonus > 0 && <Line points={cobraBonus}>The Cobra’s own word</Line>}
    </ul>
  );
}

export function FormationName({ text, kind }: Formation): ReactNode {
  return (
    <>
      <span
        className={clsx(
          'font-display text-base leading-5 font-bold tracking-wide',
          kind === 'invalid' && 'line-through',
        )}
      >
        {text}
      </span>{' '}
      {kind === 'wizard-word' && (
        <Badge tone="gold" className="self-center px-1.5! py-0!">
          {' '}
          <Icon name="star" className="fill-current stroke-none" />
          <span className="max-sm:sr-only">Wizard Word</span>
          <span aria-hidden className="sm:hidden">
            Wizard
          </span>
        </Badge>
      )}
      {kind === 'alphabeta' && <Badge className="py-0!">AlphaBeta</Badge>}
      {kind === 'invalid' && (
        <Badge tone="bad" className="py-0!">
          Invalid
        </Badge>
      )}
    </>
  );
}

export function Line({
  points,
  children,
}: {
  readonly points: number;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <li className="flex items-end justify-between gap-2">
      <span className="flex min-w-0 flex-wrap items-baseline gap-x-1.5">{children}</span>{' '}
      <span className="shrink-0 font-bold text-gold tabular-nums">= {figure(points)}</span>
    </li>
  );
}
