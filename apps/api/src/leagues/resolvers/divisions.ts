import {
  divisionPlan,
  nameOfGroup,
  nameOfStage,
  stageOf,
  stagePlan,
  stagesIn,
  tablesIn,
  type StageKey,
  type StagePlan,
  type TableKey,
} from '@spellkeeper/competition';
import type { SeasonState } from '../records/season-states';

export interface DivisionNode {
  readonly season: SeasonState;
  readonly number: number;
  readonly name: string;
}

export interface StageNode {
  readonly season: SeasonState;
  readonly key: StageKey;
  readonly number: number;
  readonly name: string;
  readonly plan: StagePlan;
  readonly hasBegun: boolean;
}

export interface GroupNode {
  readonly season: SeasonState;
  readonly key: TableKey;
  readonly number: number;
  readonly name: string | null;
}

export function divisionNode(season: SeasonState, number: number): DivisionNode {
  return { season, number, name: divisionPlan(season.state, number).name };
}

export function stageNode(season: SeasonState, { division, stage }: StageKey): StageNode {
  const key = { division, stage };
  const plan = stagePlan(season.state, key);
  const hasBegun = stageOf(season.state, key) !== undefined;
  return { season, key, number: stage, name: nameOfStage(plan), plan, hasBegun };
}

/** The stage that is named, or else the one that the division has reached. Null if there is no such stage. */
export function findStage(season: SeasonState, division: number, number?: number | null): StageNode | null {
  const stage = number ?? Math.max(1, stagesIn(season.state, division).length);
  const exists = season.state.settings.divisions[division - 1]?.stages[stage - 1];
  return exists ? stageNode(season, { division, stage }) : null;
}

export function groupNodes({ season, key }: Pick<StageNode, 'season' | 'key'>): GroupNode[] {
  return tablesIn(season.state, key).map((table, _, all) => ({
    season,
    key: table,
    number: table.group,
    name: all.length > 1 ? nameOfGroup(table.group) : null,
  }));
}
