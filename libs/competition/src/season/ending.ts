import { createChance } from '@spellkeeper/chance';
import { at } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { sum } from '../result';
import { rank } from '../table/ranking';
import {
  countingFixtures,
  presentStage,
  unfinishedFixtures,
  type Ending,
  type Season,
  type SeasonContext,
} from './season';

/** Anyone can repeat this with the revealed seed and the teams in their order of entry. */
export function drawLots(seed: string, teams: readonly string[]): string[] {
  return createChance(seed).shuffle('lots', teams);
}

/** Every team draws, needed or not: a revised result may need the lots later, when the seed is no longer secret. */
export function drawLotsWhenDue(season: Season, { lotsSeed: seed }: SeasonContext): SeasonEvent[] {
  if (season.lots || !isPlayedOut(season)) return [];
  return [{ type: 'LotsDrawn', seed, order: drawLots(seed, presentStage(season).teams) }];
}

export function crownWhenDue(season: Season): SeasonEvent[] {
  const due = isPlayedOut(season) ? endingOf(season) : null;
  if (!season.ending) return due ? [{ type: 'SeasonEnded', ...due }] : [];
  const stands = due?.champion === season.ending.champion && due.reason === season.ending.reason;
  return stands ? [] : [{ type: 'SeasonReopened' }];
}

function isPlayedOut(season: Season): boolean {
  return season.started && unfinishedFixtures(season).length === 0;
}

function endingOf(season: Season): Ending {
  const points = countingFixtures(season).flatMap(({ result }) => Object.values(result?.boardPoints ?? {}));
  if (sum(points) === 0) return { champion: null, reason: 'nothing-played' };
  const { team, lead } = at(rank(presentStage(season)), 0);
  return lead ? { champion: team, reason: 'top-of-table' } : { champion: null, reason: 'level' };
}
