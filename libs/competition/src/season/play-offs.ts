import type { BodyOf, SeasonEvent } from '../events';
import { roundRobin } from '../pairing/berger';
import type { Tie } from '../table/ranking';
import { among, pairKey } from '../table/stage';
import { dropFixture, scheduleRounds, together } from './scheduling';
import {
  fixturesOfStage,
  stagesIn,
  type Season,
  type SeasonStage,
  type StageKey,
  type TableKey,
} from './season';
import { isPlayedOut, rowsOf, tablesIn } from './tables';

export interface StageTie extends Tie, TableKey {}

/** The ties that a stage's present results call play-offs for, whether or not those have been played. */
export function tiesIn(season: Season, stage: StageKey): StageTie[] {
  if (!isPlayedOut(season, stage)) return [];
  return tablesIn(season, stage).flatMap((key) => {
    const ties = new Set(rowsOf(season, key).flatMap(({ tie }) => tie ?? []));
    return [...ties].map((tie) => ({ ...tie, ...key }));
  });
}

/**
 * Brings the play-offs that exist into line with those that the present results need. It never asks how the
 * results came about, so a revised result makes, removes or changes a play-off in the same way as a first one.
 */
export function reconcilePlayOffs(season: Season, division: number): SeasonEvent[] {
  for (const stage of stagesIn(season, division)) {
    const events = reconcileStage(season, stage);
    if (events.length > 0) return events;
  }
  return [];
}

function reconcileStage(season: Season, stage: SeasonStage): SeasonEvent[] {
  // While a result is withdrawn, nobody knows whether the tie will be back.
  if (!isPlayedOut(season, stage)) return [];
  const needed = tiesIn(season, stage).map(callFor);
  const existing = fixturesOfStage(season, stage).filter(({ playOff }) => playOff);
  const kept = new Set(needed.flatMap(({ teams }) => among(teams, existing)));
  const have = new Set([...kept].map(pairKey));

  const cancelled = stage.playOffs.filter((call) => !needed.some((tie) => samePlace(tie, call)));
  const called = needed.filter(
    (tie) => !stage.playOffs.some((call) => samePlace(tie, call) && sameTeams(tie.teams, call.teams)),
  );
  const missing = needed.map(({ group, teams }) => ({
    group,
    rounds: roundRobin(teams)
      .map(({ pairs, resting }) => ({ resting, pairs: pairs.filter((pair) => !have.has(pairKey(pair))) }))
      .filter(({ pairs }) => pairs.length > 0),
  }));

  return [
    ...cancelled.map(({ teams, ...place }) => ({ type: 'PlayOffCancelled', ...place }) as const),
    ...existing.filter((fixture) => !kept.has(fixture)).map(dropFixture),
    ...called.map((call) => ({ type: 'PlayOffCalled', ...call }) as const),
    ...scheduleRounds(season, stage, together(missing), { playOff: true }),
  ];
}

type Call = BodyOf<'PlayOffCalled'>;

function callFor({ division, stage, group, place, teams }: StageTie): Call {
  return { division, stage, group, place, teams };
}

function samePlace(one: Call, other: Call): boolean {
  return one.group === other.group && one.place === other.place;
}

export function sameTeams(some: readonly string[], others: readonly string[]): boolean {
  const known = new Set(others);
  return some.length === others.length && some.every((team) => known.has(team));
}
