import { createChance } from '@spellkeeper/chance';
import { sha256 } from '@spellkeeper/digest';
import type { SeasonEvent } from '../events';
import { fixturesOfStage, stagesIn, type Season, type SeasonContext, type StageKey } from './season';
import { isPlayedOut } from './tables';

/** Each stage has a seed of its own, so that revealing one tells nothing of the lots still to be drawn. */
export function seedOfStage(lotsSeed: string, { division, stage }: StageKey): string {
  return sha256(`${lotsSeed}/division-${division}/stage-${stage}`);
}

/** Anyone can repeat this with the revealed seed and the stage's teams, group by group in the order of their seeding. */
export function drawLots(seed: string, teams: readonly string[]): string[] {
  return createChance(seed).shuffle('lots', teams);
}

/** Every team draws, needed or not: a revised result may need the lots later, when the seed is no longer secret. */
export function drawLotsWhenDue(
  season: Season,
  division: number,
  { lotsSeed }: SeasonContext,
): SeasonEvent[] {
  const due = stagesIn(season, division).find(
    (stage) =>
      !stage.lots &&
      isPlayedOut(season, stage) &&
      fixturesOfStage(season, stage).every(({ result }) => result),
  );
  if (!due) return [];
  const seed = seedOfStage(lotsSeed, due);
  return [{ type: 'LotsDrawn', division, stage: due.stage, seed, order: drawLots(seed, due.groups.flat()) }];
}
