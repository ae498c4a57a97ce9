import { WILD, type DieColour } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { figure } from './wording';

export interface DieFace {
  /** Null for a die that was typed in at a table. */
  readonly colour: DieColour | null;
  /** A capital, or `?` for the wild. Empty for a die that has not been rolled. */
  readonly face: string;
  readonly value?: number;
  /** What the wild stands for. */
  readonly letter?: string | null;
}

export function colourName(colour: DieColour): string {
  return colour.replace('-', ' ');
}

function describeDie({ colour, face, value, letter }: DieFace): string {
  const wild = letter ? `wild as ${letter}` : 'wild';
  const worth = value === undefined ? '' : `worth ${figure(value)}`;
  return [face === WILD ? wild : face, colour && colourName(colour), worth].filter(Boolean).join(', ');
}

/** A letter die. Size it with `[--die:2rem]`, here or on an ancestor. */
export function Die({ className, ...die }: DieFace & { readonly className?: string }): ReactNode {
  const description = describeDie(die);
  return (
    <span
      role="img"
      aria-label={description}
      title={description}
      className={clsx('die', className)}
      data-colour={die.colour ?? 'plain'}
      data-letter={die.letter ?? die.face}
      data-value={die.value === undefined ? undefined : figure(die.value)}
      data-wild={die.face === WILD && die.letter ? '' : undefined}
    />
  );
}
