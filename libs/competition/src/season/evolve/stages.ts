import type { BodyOf } from '../../events';
import { fixtureOf, sameStage, teamsIn, type SeasonStage } from '../season';
import { withFixture, withStage, type Evolvers } from './changes';

export const stageEvolvers = {
  StageBegan: (season, { type, ...stage }) => ({
    ...season,
    stages: [...season.stages, { ...stage, registered: null, playOffs: [], lots: null, kept: null }],
  }),
  StageReseeded: (season, event) => withStage(season, event, () => ({ groups: event.groups })),
  StageUndone: (season, event) => ({
    ...season,
    stages: season.stages.filter((stage) => !sameStage(stage, event)),
    // A team that left during the stage must not qualify for it again.
    withdrawals: season.withdrawals.map((withdrawal) =>
      withdrawal.stage >= event.stage && teamsIn(season, event.division).includes(withdrawal.team)
        ? { ...withdrawal, stage: event.stage - 1, struck: false }
        : withdrawal,
    ),
  }),
  WayOnChosen: (season) => season,
  QualifiersKept: (season, event) => withStage(season, event, () => ({ kept: { untied: event.untied } })),
  TeamWentThrough: (season, { fixture, team }) =>
    withFixture(season, fixture, { through: { team, kept: false } }),
  TeamRecalled: (season, { fixture }) => withFixture(season, fixture, { through: null }),
  BracketKept(season, { fixture }) {
    const team = fixtureOf(season, fixture)?.through?.team ?? null;
    return withFixture(season, fixture, { through: { team, kept: true } });
  },
  RostersRegistered: (season, event) => withStage(season, event, () => ({ registered: event.rosters })),
  PlayOffCalled: (season, { type, ...call }) =>
    withStage(season, call, (stage) => ({ playOffs: [...otherPlayOffs(stage, call), call] })),
  PlayOffCancelled: (season, event) =>
    withStage(season, event, (stage) => ({ playOffs: otherPlayOffs(stage, event) })),
  LotsDrawn: (season, { seed, order, ...key }) => withStage(season, key, () => ({ lots: { seed, order } })),
  DivisionEnded: (season, { type, ...ending }) => ({ ...season, endings: [...season.endings, ending] }),
  DivisionReopened: (season, { division }) => ({
    ...season,
    endings: season.endings.filter((ending) => ending.division !== division),
  }),
  SeasonEnded: (season, { type, ...ending }) => ({ ...season, ending }),
  SeasonReopened: (season) => ({ ...season, ending: null }),
} satisfies Partial<Evolvers>;

function otherPlayOffs(
  stage: SeasonStage,
  { group, place }: BodyOf<'PlayOffCancelled'>,
): SeasonStage['playOffs'] {
  return stage.playOffs.filter((playOff) => playOff.group !== group || playOff.place !== place);
}
