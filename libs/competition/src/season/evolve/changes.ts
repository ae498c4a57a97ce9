import type { SeasonEvent } from '../../events';
import {
  fixtureOf,
  indexOfFixture,
  sameStage,
  type Round,
  type RoundKey,
  type Season,
  type SeasonFixture,
  type SeasonStage,
  type StageKey,
} from '../season';

export type EventsByType = { [Event in SeasonEvent as Event['type']]: Event };

/** What each event does to a season. A topic supplies those of its own events. */
export type Evolvers = {
  readonly [Type in keyof EventsByType]: (season: Season, event: EventsByType[Type]) => Season;
};

export function withFixture(season: Season, number: number, change: Partial<SeasonFixture>): Season {
  const fixture = fixtureOf(season, number);
  if (!fixture) return season;
  const fixtures = season.fixtures.with(indexOfFixture(season, number), { ...fixture, ...change });
  return { ...season, fixtures };
}

export function withRound(season: Season, key: RoundKey, change: (round: Round) => Partial<Round>): Season {
  const rounds = season.rounds.map((round) =>
    round.number === key.round && round.division === key.division ? { ...round, ...change(round) } : round,
  );
  return { ...season, rounds };
}

export function withStage(
  season: Season,
  key: StageKey,
  change: (stage: SeasonStage) => Partial<SeasonStage>,
): Season {
  const stages = season.stages.map((stage) =>
    sameStage(stage, key) ? { ...stage, ...change(stage) } : stage,
  );
  return { ...season, stages };
}
