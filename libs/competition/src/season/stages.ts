import { commitTo } from '@spellkeeper/chance';
import type { SeasonEvent } from '../events';
import { roundRobin } from '../pairing/berger';
import { qualifiersFrom } from './format';
import { seedOfStage } from './lots';
import { scheduleRounds, together, undoRound } from './scheduling';
import {
  divisionPlan,
  fixturesOfStage,
  sameStage,
  stagePlan,
  stagesIn,
  type Season,
  type SeasonContext,
  type SeasonStage,
  type StageKey,
} from './season';
import { seedQualifiers } from './seeding';
import { groupsOf, isPlayedOut, orderOf, rowsOf, tablesIn } from './tables';

/** Whether a round robin or a Swiss is over, play-offs, lots and all. */
export function isFinished(season: Season, stage: SeasonStage): boolean {
  return (
    stage.lots !== null &&
    fixturesOfStage(season, stage).every(({ result }) => result) &&
    isPlayedOut(season, stage)
  );
}

/** The groups in which a place in the next stage waits on a play-off. */
export function tiedGroups(season: Season, key: StageKey): number[] {
  return tablesIn(season, key)
    .filter((table) =>
      rowsOf(season, table).some(({ tie }) => tie?.decides === 'qualification' && !tie.playedOff),
    )
    .map(({ group }) => group);
}

/** The next stage's groups, as this stage's tables now give them. Null while they do not say. */
export function nextField(season: Season, key: StageKey): string[][] | null {
  if (!isPlayedOut(season, key) || tiedGroups(season, key).length > 0) return null;
  const qualifiers = tablesIn(season, key).flatMap((table) =>
    orderOf(season, table)
      .slice(0, qualifiersFrom(stagePlan(season, key)))
      .map(({ team }, place) => ({ team, place, group: table.group })),
  );
  return seedQualifiers(qualifiers, stagePlan(season, { ...key, stage: key.stage + 1 }));
}

export function beginStage(
  key: StageKey,
  groups: SeasonStage['groups'],
  { lotsSeed }: SeasonContext,
): SeasonEvent {
  return { type: 'StageBegan', ...key, groups, lotsCommitment: commitTo(seedOfStage(lotsSeed, key)) };
}

export function beginStageWhenDue(season: Season, division: number, context: SeasonContext): SeasonEvent[] {
  const last = stagesIn(season, division).at(-1);
  const key = { division, stage: (last?.stage ?? 0) + 1 };
  if (key.stage > divisionPlan(season, division).stages.length) return [];
  const groups = last ? isFinished(season, last) && nextField(season, last) : groupsOf(season, key);
  if (!groups) return [];

  const began = beginStage(key, groups, context);
  const plan = stagePlan(season, key);
  if (plan.format !== 'round-robin') return [began];
  const programmes = groups.map((teams, index) => ({ group: index + 1, rounds: roundRobin(teams, plan) }));
  return [began, ...scheduleRounds(season, key, together(programmes))];
}

export function undoStage(season: Season, key: StageKey): SeasonEvent[] {
  const rounds = season.rounds.filter((round) => sameStage(round, key));
  const undone = { type: 'StageUndone', division: key.division, stage: key.stage } as const;
  return [...rounds.flatMap((round) => undoRound(season, round)), undone];
}
