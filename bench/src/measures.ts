import { median } from './statistics';
import type { Figures, TrialName } from './trials';

export interface Measure {
  readonly name: string;
  readonly ours: TrialName;
  readonly theirs: TrialName;
  /** The ratio that we aim for. */
  readonly target: number;
  /** Larger is better. */
  ratio(ours: Figures, theirs: Figures): number;
}

function rate(name: string, ours: TrialName, theirs: TrialName, target: number): Measure {
  return { name, ours, theirs, target, ratio: (our, their) => our.perSecond / their.perSecond };
}

function latency(name: string, ours: TrialName, theirs: TrialName, target: number): Measure {
  return { name, ours, theirs, target, ratio: (our, their) => (their.p99 ?? NaN) / (our.p99 ?? NaN) };
}

function medianWait({ waits = [] }: Figures, moves: readonly string[]): number {
  return median(waits.filter(({ move }) => moves.includes(move)).map(({ ms }) => ms));
}

/** The median waits for an offer and for some moves of Wxyzaerds, on the same server. */
function offerBeside(name: string, moves: readonly string[]): Measure {
  const ratio = (both: Figures): number => medianWait(both, moves) / medianWait(both, ['OfferLetter']);
  return { name, ours: 'both-games', theirs: 'both-games', target: 1, ratio };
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
  offerBeside('offer-vs-move', ['Roll', 'RerollCobra', 'RerollLetters', 'SubmitHand']),
  offerBeside('offer-vs-hand', ['SubmitHand']),
];
