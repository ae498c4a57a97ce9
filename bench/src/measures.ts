import type { Figures, TrialName } from './trials';

export interface Measure {
  readonly name: string;
  readonly ours: TrialName;
  readonly theirs: TrialName;
  /** The ratio that we aim for. */
  readonly target: number;
  /** Larger is better. */
  merit(figures: Figures): number;
}

function rate(name: string, ours: TrialName, theirs: TrialName, target: number): Measure {
  return { name, ours, theirs, target, merit: ({ perSecond }) => perSecond };
}

function latency(name: string, ours: TrialName, theirs: TrialName, target: number): Measure {
  return { name, ours, theirs, target, merit: ({ p99 }) => 1 / (p99 ?? NaN) };
}

function median(name: string, ours: TrialName, theirs: TrialName, target: number): Measure {
  return { name, ours, theirs, target, merit: ({ p50 }) => 1 / (p50 ?? NaN) };
}

export const MEASURES: readonly Measure[] = [
  rate('commands-vs-emmett', 'commands', 'emmett-commands', 10),
  rate('commands-vs-emmett-append', 'commands', 'emmett-appends', 2),
  rate('moves-vs-boardgame-postgres', 'moves', 'boardgame-postgres', 10),
  rate('moves-vs-boardgame-memory', 'moves', 'boardgame-memory', 1),
  rate('embedded-vs-boardgame-postgres', 'moves-embedded', 'boardgame-postgres', 5),
  latency('latency-vs-boardgame-postgres', 'moves-steady', 'boardgame-steady', 1),
  latency('latency-beside-search', 'searching', 'quiet', 0.5),
  latency('embedded-latency-beside-search', 'searching-embedded', 'quiet-embedded', 0.5),
  rate('rebuild-vs-emmett', 'rebuild', 'emmett-rebuild', 15),
  rate('swiss-vs-tournament-pairings', 'swiss', 'tournament-pairings', 10),
  rate('solver-vs-exhaustive', 'solver', 'exhaustive', 20),
  rate('wordplay-vs-wxyzaerds', 'wordplay', 'moves-for-three', 1),
  median('offer-vs-move', 'offers-steady', 'three-steady', 1),
  median('offer-vs-hand', 'offers-steady', 'hands-steady', 1),
];
