import type { DivisionPlanFragment, StageFormat, StagePlanFragment } from '../../graphql/generated/graphql';

/** The chains of stages that the site offers. The API takes others too. */
export const CHAINS = [
  { label: 'Round robin', stages: [{ format: 'ROUND_ROBIN' }] },
  { label: 'Swiss', stages: [{ format: 'SWISS' }] },
  { label: 'Knockout', stages: [{ format: 'KNOCKOUT' }] },
  {
    label: 'Groups, then a knockout',
    stages: [{ format: 'ROUND_ROBIN', groups: 2, qualifiers: 2 }, { format: 'KNOCKOUT' }],
  },
  { label: 'Swiss, then a knockout', stages: [{ format: 'SWISS', qualifiers: 4 }, { format: 'KNOCKOUT' }] },
  {
    label: 'Groups, then a round robin',
    stages: [{ format: 'ROUND_ROBIN', groups: 2, qualifiers: 2 }, { format: 'ROUND_ROBIN' }],
  },
] as const;

type Stages = readonly { readonly format: StageFormat }[];

export function chainOf(stages: Stages): (typeof CHAINS)[number] | undefined {
  const formats = (some: Stages): string => some.map(({ format }) => format).join();
  return CHAINS.find((chain) => formats(chain.stages) === formats(stages));
}

export function stagesFor(label: string, usual: readonly StagePlanFragment[]): StagePlanFragment[] {
  return (CHAINS.find((chain) => chain.label === label)?.stages ?? []).flatMap((stage) =>
    usual.filter(({ format }) => format === stage.format).map((plan) => ({ ...plan, ...stage })),
  );
}

type Divisions = readonly DivisionPlanFragment[];

/** The new one is played as the one above it is, and one team changes places between them. */
export function withDivisionAdded(divisions: Divisions): DivisionPlanFragment[] {
  const above = divisions.slice(-1);
  return [
    ...divisions.slice(0, -1),
    ...above.map((division) => ({ ...division, relegated: 1 })),
    ...above.map(({ stages }) => ({
      name: `Division ${divisions.length + 1}`,
      promoted: 1,
      relegated: 0,
      stages,
    })),
  ];
}

export function withLastDivisionRemoved(divisions: Divisions): DivisionPlanFragment[] {
  return [
    ...divisions.slice(0, -2),
    ...divisions.slice(-2, -1).map((division) => ({ ...division, relegated: 0 })),
  ];
}
