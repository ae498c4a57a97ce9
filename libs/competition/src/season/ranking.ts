import { hasWithdrawn } from '../mishaps/absentees';
import { bracketOf } from './bracket';
import { stagePlan, stagesIn, type DivisionEnding, type Season, type SeasonStage } from './season';
import { orderOf, tablesIn } from './tables';

type Ranking = DivisionEnding['ranking'];

/** A finished division's teams, but for any that withdrew: those of its last stage, then those who went out at each stage before it. */
export function finalRanking(season: Season, division: number): Ranking {
  const [last, ...earlier] = stagesIn(season, division).reverse();
  if (!last) return [];
  const knockout = stagePlan(season, last).format === 'knockout';
  const top = knockout ? knockoutRanking(season, last) : orderOf(season, { ...last, group: 1 });
  const ranks = new Map(top.map(({ team, rank }) => [team, rank]));
  for (const team of earlier.flatMap((stage) => acrossGroups(season, stage))) {
    if (!ranks.has(team)) ranks.set(team, season.entrants.length + ranks.size + 1);
  }
  const stayed = [...ranks].filter(([team]) => !hasWithdrawn(season, team));
  return stayed.map(([team, rank]) => ({ team, rank: stayed.findIndex(([, other]) => other === rank) + 1 }));
}

/** By place in the group, then by match points a fixture since groups may differ in size, then by lots. */
function acrossGroups(season: Season, stage: SeasonStage): string[] {
  const lots = stage.lots?.order ?? [];
  return tablesIn(season, stage)
    .flatMap((key) =>
      orderOf(season, key).map(({ team, matchPoints, played }, place) => ({
        team,
        place,
        rate: matchPoints / Math.max(1, played),
      })),
    )
    .sort(
      (one, next) =>
        one.place - next.place || next.rate - one.rate || lots.indexOf(one.team) - lots.indexOf(next.team),
    )
    .map(({ team }) => team);
}

/** Teams that went out in the same round share a rank, and are listed by seed. */
function knockoutRanking(season: Season, stage: SeasonStage): Ranking {
  const reached = new Map(stage.groups.flat().map((team) => [team, 0]));
  for (const [level, { slots }] of bracketOf(season, stage).entries()) {
    for (const { winner, thirdPlace } of slots) {
      if (winner) reached.set(winner, thirdPlace ? level - 0.5 : level + 1);
    }
  }
  const order = [...reached].sort(([, one], [, next]) => next - one);
  return order.map(([team, level]) => ({ team, rank: order.findIndex(([, other]) => other === level) + 1 }));
}
