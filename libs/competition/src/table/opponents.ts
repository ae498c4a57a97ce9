import { sum } from '@spellkeeper/decider';
import type { Outing } from './outings';
import type { Scoresheet } from './scoresheet';
import { termOf, type Strength, type Term } from './terms';

// The steps that weigh a team's opponents. Unplayed rounds count as in FIDE's Handbook, C.07 (2023), article 16.

export function buchholz(team: string, sheet: Scoresheet): Term[] {
  return decided(team, sheet).map((outing) => {
    const strength = strengthIn(outing, team, sheet);
    return termOf(outing, strength.matchPoints, strength);
  });
}

/** A Swiss round that the team itself chose not to play is cut before any other. */
export function buchholzCut1(team: string, sheet: Scoresheet): Term[] {
  const terms = buchholz(team, sheet);
  const absences = sheet.stage.format === 'swiss' ? terms.filter(isAbsence) : [];
  const [lowest] = (absences.length > 0 ? absences : terms).toSorted((one, next) => one.value - next.value);
  return terms.map((term) => (term === lowest ? { ...term, cut: true } : term));
}

export function sonnebornBerger(team: string, sheet: Scoresheet): Term[] {
  return decided(team, sheet).map((outing) => {
    const strength = { ...strengthIn(outing, team, sheet), times: outing.matchPoints };
    return termOf(outing, strength.matchPoints * strength.times, strength);
  });
}

function decided(team: string, sheet: Scoresheet): Outing[] {
  return sheet.outings(team).filter(({ kind }) => kind !== 'awaited');
}

function strengthIn({ kind, opponent }: Outing, team: string, sheet: Scoresheet): Strength {
  if (opponent === null || (kind === 'forfeit' && sheet.stage.format === 'swiss')) {
    return { matchPoints: sheet.matchPoints(team), standIn: true, roundsAsDraws: 0, times: null };
  }
  const outings = sheet.outings(opponent);
  const sinceLeaving = outings.slice(outings.findLastIndex((outing) => !isAbsence(outing)) + 1);
  const asDraws = sinceLeaving.filter((outing) => outing.kind !== 'forfeit');
  const madeUp = sum(asDraws.map(({ matchPoints }) => sheet.stage.matchPoints.draw - matchPoints));
  const matchPoints = sheet.matchPoints(opponent) + madeUp;
  return { matchPoints, standIn: false, roundsAsDraws: asDraws.length, times: null };
}

function isAbsence({ kind, fortune }: Pick<Term, 'kind' | 'fortune'>): boolean {
  return kind === 'missed' || kind === 'requested-bye' || (kind === 'forfeit' && fortune === 'lost');
}
