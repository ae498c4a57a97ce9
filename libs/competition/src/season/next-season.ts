import { divisionNumbers, endingOf, type Entrant, type Season } from './season';

/** An ended season's teams as the next one takes them: in each division, those who came down, stayed, and came up. */
export function nextEntrants(season: Season): Entrant[] {
  const clubs = new Map(season.entrants.map(({ team, club }) => [team, club]));
  return divisionNumbers(season).flatMap((division) => {
    const { ranking = [], promoted = [], relegated = [] } = endingOf(season, division) ?? {};
    const leaving = new Set([...promoted, ...relegated]);
    return [
      ...(endingOf(season, division - 1)?.relegated ?? []),
      ...ranking.map(({ team }) => team).filter((team) => !leaving.has(team)),
      ...(endingOf(season, division + 1)?.promoted ?? []),
    ].flatMap((team) => {
      const club = clubs.get(team);
      return club ? { team, club, division } : [];
    });
  });
}
