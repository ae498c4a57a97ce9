import { COBRA, type CobraFace } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Each symbol has one stroke for every letter die that its face lets a player re-roll. */
const SYMBOLS: Record<CobraFace, { colour: string; strokes: string[] }> = {
  providence: {
    colour: '#ff7468',
    strokes: [
      'M12 8.2V2.5',
      'M15.1 9.7l4.5-3.6',
      'M15.9 13.1l5.6 1.3',
      'M13.7 15.8l2.5 5.1',
      'M10.3 15.8l-2.5 5.1',
      'M8.1 13.1l-5.6 1.3',
      'M8.9 9.7L4.4 6.1',
    ],
  },
  formula: {
    colour: '#ffa84a',
    strokes: [
      'M14 3l4.8 2.8',
      'M20.8 9.2v5.6',
      'M18.8 18.2L14 21',
      'M10 21l-4.8-2.8',
      'M3.2 14.8V9.2',
      'M5.2 5.8L10 3',
    ],
  },
  growth: {
    colour: '#74b6ff',
    strokes: ['M12 21.5v-19', 'M8.5 10L4.5 5.5', 'M15.5 10l4-4.5', 'M8.5 17.5l-5-5', 'M15.5 17.5l5-5'],
  },
  dimension: {
    colour: '#ffffff',
    strokes: ['M14 3.5l6.5 6.5', 'M20.5 14L14 20.5', 'M10 20.5L3.5 14', 'M3.5 10L10 3.5'],
  },
  element: { colour: '#ffe15c', strokes: ['M14 4l7 12', 'M19 20H5', 'M3 16l7-12'] },
  truth: { colour: '#6fe09a', strokes: ['M4 9c5-5 11-5 16 0', 'M4 15c5 5 11 5 16 0'] },
};

interface Props {
  readonly face: CobraFace;
  readonly className?: string;
}

/** The Cobra die. Size it with `[--die:2rem]`, here or on an ancestor. */
export function CobraDie({ face, className }: Props): ReactNode {
  const { colour, strokes } = SYMBOLS[face];
  const { name } = COBRA[face];
  return (
    <span role="img" aria-label={name} title={name} className={clsx('die cobra-die', className)}>
      <svg viewBox="0 0 24 24" className="size-[0.68em]" fill="none" strokeWidth="2.3" strokeLinecap="round">
        <path d={strokes.join('')} stroke={colour} />
      </svg>
    </span>
  );
}
