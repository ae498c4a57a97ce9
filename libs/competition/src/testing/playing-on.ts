import type { SeasonFixture } from '../season/season';
import { result } from './results';
import type { RunningSeason } from './running-season';

export const pairOf = ({ home, away }: SeasonFixture): string => home + away;

/** Plays whatever opens for as long as it is wanted. The team whose letter comes first wins, 3 to 1. */
export function playByForm(season: RunningSeason, wanted = (_: SeasonFixture) => true): RunningSeason {
  for (let fixture = season.open.find(wanted); fixture; fixture = season.open.find(wanted)) {
    season.record(fixture, fixture.home < fixture.away ? result(3, 1) : result(1, 3));
  }
  return season;
}

/** A division's final ranking, such as "1A 2B 3C 3D". */
export function rankingOf({ state }: RunningSeason, division = 1): string | undefined {
  const ending = state.endings.find((ending) => ending.division === division);
  return ending?.ranking.map(({ rank, team }) => `${rank}${team}`).join(' ');
}
