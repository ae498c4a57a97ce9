import { hasWithdrawn } from '../mishaps/absentees';
import { stageOf, type Entrant, type Season, type StageKey } from '../season/season';

/** The teams that can be asked to moderate. */
export function servingTeams(season: Season): readonly Entrant[] {
  return season.entrants.filter(({ team }) => !hasWithdrawn(season, team));
}

/** All its groups together, with any that have been knocked out: they are free, and the best people to ask. */
export function teamsOfStage(season: Season, key: StageKey): string[] {
  return stageOf(season, key)?.groups.flat() ?? [];
}

/** Duties are kept even over a stage, with its play-offs. */
export function stageKey({ division, stage }: StageKey): string {
  return `${division}/${stage}`;
}
