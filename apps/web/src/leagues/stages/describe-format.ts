import type { DivisionPlanFragment, StagePlanFragment } from '../../graphql/generated/graphql';
import { count } from '../../ui/wording';

function describeStage({
  format,
  double,
  groups,
  rounds,
  qualifiers,
  thirdPlace,
}: StagePlanFragment): string {
  if (format === 'KNOCKOUT') return `a knockout${thirdPlace ? ', with a fixture for third place' : ''}`;
  const inGroups = (groups ?? 1) > 1;
  const meetings = `every team meets every other ${double ? 'twice' : 'once'}`;
  const stage =
    format === 'SWISS'
      ? `a Swiss of ${count(rounds ?? 0, 'round')}`
      : inGroups
        ? `${groups} groups, in which ${meetings}`
        : meetings;
  return qualifiers ? `${stage}; then for the top ${qualifiers}${inGroups ? ' of each' : ''},` : stage;
}

function describeStages({ stages }: DivisionPlanFragment): string {
  const text = stages.map(describeStage).join(' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function hasTable(divisions: readonly DivisionPlanFragment[]): boolean {
  return divisions.some(({ stages }) => stages.some(({ format }) => format !== 'KNOCKOUT'));
}

/** How a season's divisions are played, in a line or a few. */
export function describeFormat(divisions: readonly DivisionPlanFragment[]): string[] {
  const formats = [...new Set(divisions.map(describeStages))];
  const alike = formats.length === 1;
  const each = divisions.flatMap((division) => {
    const { name, promoted, relegated } = division;
    const moves = [
      ...(promoted > 0 ? [`${promoted} promoted`] : []),
      ...(relegated > 0 ? [`${relegated} relegated`] : []),
    ];
    const parts = [...(alike ? [] : [describeStages(division)]), ...moves];
    return parts.length > 0 ? `${name}: ${parts.join(' · ')}` : [];
  });
  return [...(alike ? formats : []), ...each];
}
