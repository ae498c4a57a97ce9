import { meetingsOf, outingsOf, type Outing, type Outings } from './outings';
import type { Stage } from './stage';
import { penaltyTerm, termOf, totalOf, type Term } from './terms';

export type Figure = 'matchPoints' | 'boardPoints' | 'wins' | 'spread' | 'scored';

/** A stage sorted by team, once, so that no step has to search its fixtures. */
export class Scoresheet {
  /** All but the struck. */
  readonly teams: readonly string[];
  /** Whether every ordinary round has been paired and has all its results. */
  readonly complete: boolean;
  private readonly ordinary: Outings;
  private readonly playOffs: Outings;
  private readonly withdrawn: ReadonlySet<string>;
  private readonly points: ReadonlyMap<string, number>;

  constructor(readonly stage: Stage) {
    this.ordinary = outingsOf(stage);
    this.playOffs = meetingsOf(stage, { playOff: true });
    this.teams = [...this.ordinary.keys()];
    this.withdrawn = new Set(stage.withdrawals.map(({ team }) => team));
    this.points = new Map(this.teams.map((team) => [team, totalOf(this.terms(team, 'matchPoints'))]));
    this.complete =
      stage.roundsToPair === 0 &&
      this.teams.some((team) => this.outings(team).length > 0) &&
      this.teams.every((team) => this.outings(team).every(({ kind }) => kind !== 'awaited'));
  }

  outings(team: string): readonly Outing[] {
    return this.ordinary.get(team) ?? [];
  }

  playOffOutings(team: string): readonly Outing[] {
    return this.playOffs.get(team) ?? [];
  }

  hasWithdrawn(team: string): boolean {
    return this.withdrawn.has(team);
  }

  matchPoints(team: string): number {
    return this.points.get(team) ?? 0;
  }

  /** Of a figure over the whole stage, with any penalties. */
  terms(team: string, figure: Figure): Term[] {
    const earned = termsOf(this.outings(team), figure);
    if (figure !== 'matchPoints' && figure !== 'boardPoints') return earned;
    const penalties = this.stage.penalties.filter(
      (penalty) => penalty.team === team && penalty[figure] !== 0,
    );
    return [...earned, ...penalties.map((penalty) => penaltyTerm(penalty, penalty[figure]))];
  }
}

export function termsOf(outings: readonly Outing[], figure: Figure): Term[] {
  return outings
    .filter(({ kind }) => kind !== 'awaited')
    .map((outing) => termOf(outing, figure === 'wins' ? Number(outing.fortune === 'won') : outing[figure]));
}
