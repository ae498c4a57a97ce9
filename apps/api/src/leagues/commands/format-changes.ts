import {
  MOST_DIVISIONS,
  MOST_STAGES,
  USUAL_STAGES,
  type DivisionPlan,
  type Format,
  type StagePlan,
} from '@spellkeeper/competition';
import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import { given, type Changes } from './board-groups';

type Options<Plan> = Plan extends StagePlan ? Changes<Omit<Plan, 'format'>> : never;

type StageChanges = { readonly format: Format } & Options<StagePlan>;

interface DivisionChanges extends Changes<Omit<DivisionPlan, 'stages'>> {
  readonly stages?: readonly StageChanges[] | null;
}

export interface FormatChanges {
  /** Every division that there is to be, each as changes to the one now in its place. */
  readonly divisions?: readonly DivisionChanges[] | null;
  /** For each division that does not give its own. */
  readonly stages?: readonly StageChanges[] | null;
}

/** A new division is played as the top one is. */
export function changeDivisions(
  before: readonly DivisionPlan[],
  changes: FormatChanges,
): Checked<DivisionPlan[]> {
  const wanted: readonly DivisionChanges[] = changes.divisions ?? before.map(() => ({}));
  const divisions: DivisionPlan[] = [];
  // One past a limit is enough for the rules to refuse.
  for (const [place, { stages: own, ...change }] of wanted.slice(0, MOST_DIVISIONS + 1).entries()) {
    const added = {
      ...at(divisions.length > 0 ? divisions : before, 0),
      name: `Division ${place + 1}`,
      promoted: 0,
      relegated: 0,
    };
    const base = before[place] ?? added;
    const stages = changeStages(base.stages, own ?? changes.stages ?? base.stages);
    if (!stages.ok) return stages;
    const relegated = place === wanted.length - 1 ? 0 : base.relegated;
    const division = { ...base, relegated, ...given(change), stages: stages.value };
    divisions.push({ ...division, name: division.name.trim() });
  }
  return valid(divisions);
}

function changeStages(before: readonly StagePlan[], wanted: readonly StageChanges[]): Checked<StagePlan[]> {
  const stages: StagePlan[] = [];
  for (const [place, change] of wanted.slice(0, MOST_STAGES + 1).entries()) {
    const present = before[place];
    const base = present?.format === change.format ? present : USUAL_STAGES[change.format];
    const options = given(change);
    const foreign = Object.keys(options).find((option) => !(option in base));
    if (foreign) return refuse('bad-settings', `A ${change.format} stage has no "${foreign}".`);
    const last = place === wanted.length - 1 && 'qualifiers' in base && { qualifiers: 0 };
    stages.push(Object.assign({}, base, last, options));
  }
  return valid(stages);
}
