import { accept, fold, refuse, type Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { playsIn } from '../result';
import { advance } from '../season/evolve';
import {
  endingOf,
  fixturesOfStage,
  roundOf,
  stagePlan,
  stagesIn,
  type Season,
  type SeasonFixture,
  type SeasonStage,
} from '../season/season';
import { isStruck } from '../table/stage';
import { hasWithdrawn, withdrawnSides } from './absentees';
import { checkEntrant, latestRound } from './position';
import { pairAfresh } from './undoing-rounds';
import { isToBeStruck, releaseDate, walkover } from './walkovers';

export interface AboutTeam {
  readonly team: string;
  readonly reason: string;
}

/** Its fixtures are struck or forfeited as the season proceeds, and so are any that it is given later. */
export function withdraw(season: Season, { team, reason }: AboutTeam): Decision<SeasonEvent> {
  const entrant = checkEntrant(season, team);
  if (!entrant.ok) return entrant;
  const { division } = entrant.value;
  const stage = stagesIn(season, division).at(-1);
  if (hasWithdrawn(season, team)) return refuse('already-withdrawn', 'That team has already withdrawn.');
  if (!stage || endingOf(season, division)) {
    return refuse(
      'division-ended',
      'That team has nothing left to play. Leave it out of the next season instead.',
    );
  }
  const round = latestRound(season, division);
  const underWay = begunBy(season, team).flatMap(({ number, result }) => (result ? [] : number));
  const struck = playedUnderHalf(season, stage, team, round);
  return accept(
    { type: 'TeamWithdrew', team, stage: stage.stage, round, struck, underWay, reason },
    ...pairAfresh(season, division),
  );
}

/** A walkover in a round still to come has not been played. */
function playedUnderHalf(season: Season, stage: SeasonStage, team: string, latest: number): boolean {
  const fixtures = fixturesOfStage(season, stage).map((fixture) =>
    fixture.round > latest ? { ...fixture, result: null } : fixture,
  );
  return stagePlan(season, stage).format === 'round-robin' && isStruck(team, fixtures);
}

/** Everything that the withdrawal struck or forfeited comes back. Swiss rounds that opened without the team stay missed. */
export function reinstate(season: Season, { team, reason }: AboutTeam, now: number): Decision<SeasonEvent> {
  const entrant = checkEntrant(season, team);
  if (!entrant.ok) return entrant;
  if (!hasWithdrawn(season, team)) return refuse('not-withdrawn', 'That team has not withdrawn.');
  const begun = begunBy(season, team).map(({ number }) => number);
  const reinstated = { type: 'TeamReinstated', team, begun, reason } as const;
  const back = advance(season, reinstated);
  const events = [
    reinstated,
    ...season.fixtures
      .filter((fixture) => playsIn(team, fixture))
      .flatMap((fixture) => {
        const restored = restore(back, fixture);
        return restored.length > 0 ? [...releaseDate(fixture, now), ...restored] : [];
      }),
  ];
  return accept(...events, ...pairAfresh(fold(advance, season, events), entrant.value.division));
}

function restore(season: Season, fixture: SeasonFixture): SeasonEvent[] {
  const { number, struck, standing, concession } = fixture;
  const isDrawn = roundOf(season, fixture)?.fixtures.includes(number);
  if (!isDrawn || (standing !== 'counts' && !struck)) return [];
  const events: SeasonEvent[] =
    struck && !isToBeStruck(season, fixture) ? [{ type: 'FixtureRestored', fixture: number }] : [];
  const stillAway = withdrawnSides(season, fixture);
  if (concession || !fixture.walkover?.some((side) => !stillAway.includes(side))) return events;
  return [
    ...events,
    stillAway.length > 0
      ? walkover(season, fixture, stillAway)
      : { type: 'WalkoverCancelled', fixture: number },
  ];
}

function begunBy({ fixtures }: Season, team: string): SeasonFixture[] {
  return fixtures.filter(
    (fixture) => fixture.began && playsIn(team, fixture) && (fixture.standing === 'counts' || fixture.struck),
  );
}
