import type { DecidingPlace, Prize } from '../table/stage';
import { groupCount, qualifiersFrom } from './format';
import { divisionPlan, stageOf, stagePlan, teamsIn, type Season, type TableKey } from './season';

/** The lines in one table across which a tie is played off, from the top down. */
export function decidingPlaces(season: Season, key: TableKey): DecidingPlace[] {
  const { promoted, relegated } = divisionPlan(season, key.division);
  const plan = stagePlan(season, key);
  const qualifiers = qualifiersFrom(plan);
  const groups = groupCount(plan);

  // Those who go no further are ranked place by place across the groups, so a line may cut through one such place.
  const lineBelow = (rank: number, decides: Prize): DecidingPlace[] =>
    [...new Set([Math.floor(rank / groups), Math.ceil(rank / groups)])]
      .filter((place) => place > qualifiers)
      .map((place) => ({ place, decides }));

  const waived = stageOf(season, key)?.kept?.untied.includes(key.group);
  const first: DecidingPlace =
    qualifiers === 0 ? { place: 1, decides: 'title' } : { place: qualifiers, decides: 'qualification' };
  const size = stageOf(season, key)?.groups[key.group - 1]?.length ?? Infinity;
  const others = [
    ...(promoted > 0 ? lineBelow(promoted, 'promotion') : []),
    ...(relegated > 0 ? lineBelow(teamsIn(season, key.division).length - relegated, 'relegation') : []),
  ];
  return [...(waived ? [] : [first]), ...others.filter(({ place }) => place < size)];
}
