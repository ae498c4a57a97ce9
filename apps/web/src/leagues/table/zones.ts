import type { DecidingPlace, StandingFragment } from '../../graphql/generated/graphql';
import type { Tone } from '../../ui/badge';

/** How the places on the telling side of a deciding place are shown. */
export interface Zone {
  readonly name: string;
  readonly icon: 'crown' | 'up' | 'across' | 'down';
  readonly ink: string;
  readonly tint: string;
  readonly tone: Tone;
  /** Once a team is sure to finish in it. */
  readonly sure: string;
}

export const ZONES: Record<DecidingPlace, Zone> = {
  TITLE: {
    name: 'Title place',
    icon: 'crown',
    ink: 'text-gold',
    tint: 'bg-gold/10',
    tone: 'gold',
    sure: 'Title won',
  },
  PROMOTION: {
    name: 'Promotion place',
    icon: 'up',
    ink: 'text-good',
    tint: 'bg-good/6',
    tone: 'good',
    sure: 'Going up',
  },
  QUALIFICATION: {
    name: 'Qualifying place',
    icon: 'across',
    ink: 'text-good',
    tint: 'bg-good/6',
    tone: 'good',
    sure: 'Through',
  },
  RELEGATION: {
    name: 'Relegation place',
    icon: 'down',
    ink: 'text-bad',
    tint: 'bg-bad/6',
    tone: 'bad',
    sure: 'Going down',
  },
};

/** The highest that a row is in. */
export function zoneOf({ prospects }: StandingFragment): Zone | undefined {
  const held = prospects.find(({ holds }) => holds);
  return held && ZONES[held.decides];
}

/** Before any result every team is first, and marking places would say nothing. */
export function hasBegun(rows: readonly StandingFragment[]): boolean {
  return rows.some(({ played }) => played > 0);
}
