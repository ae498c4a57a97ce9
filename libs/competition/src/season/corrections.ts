import { accept, at, fold, refuse } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { SIDES } from '../result';
import type { Commands } from './commands';
import { advance } from './evolve';
import { knockoutIn, strayFixtures } from './knockout';
import { sameTeams } from './play-offs';
import {
  fixturesOfStage,
  stagePlan,
  stagesIn,
  type Season,
  type SeasonFixture,
  type SeasonStage,
  type StageKey,
} from './season';
import { differ } from './settings';
import { nextField, tiedGroups, undoStage } from './stages';
import { isPlayedOut } from './tables';

export const WAYS_ON = ['keep', 'replay'] as const;
export type WayOn = (typeof WAYS_ON)[number];

/** The results no longer agree with who was sent on, from a stage's tables or from a knockout fixture. */
export interface Correction extends StageKey {
  /** Names this very question, so that an answer to an earlier one is not taken for it. */
  readonly id: string;
  /** The knockout fixture, if it is one. */
  readonly fixture: SeasonFixture | null;
  /** Fixtures that have begun, and that following the results would undo. With none, the results are simply followed. */
  readonly atStake: readonly SeasonFixture[];
  readonly follow: readonly SeasonEvent[];
  readonly keep: SeasonEvent;
}

export interface CorrectionCommand {
  readonly type: 'ChooseWayOn';
  readonly division: number;
  readonly choice: string;
  readonly way: WayOn;
}

export const correctionCommands: Commands<CorrectionCommand> = {
  ChooseWayOn(season, { division, choice, way }) {
    const correction = correctionIn(season, division);
    if (correction?.id !== choice) {
      return refuse('no-such-choice', 'That choice has been made, or the results have changed again.');
    }
    const { stage, fixture, keep, follow } = correction;
    const chosen = { type: 'WayOnChosen', division, stage, fixture: fixture?.number ?? null, way } as const;
    return way === 'keep' ? accept(chosen, keep) : accept(chosen, ...follow);
  },
};

/** A division's earliest correction. A knockout fixture's first result is one too, with nothing at stake. */
export function correctionIn(season: Season, division: number): Correction | null {
  const stages = stagesIn(season, division);
  for (const [index, stage] of stages.slice(0, -1).entries()) {
    const correction = stage.kept ? null : ofQualifiers(season, stage, stages.slice(index + 1));
    if (correction) return correction;
  }
  const knockout = knockoutIn(season, division);
  return knockout ? ofKnockout(season, knockout) : null;
}

/** The correction that waits for the organiser, if there is one. */
export function choiceIn(season: Season, division: number): Correction | null {
  const correction = correctionIn(season, division);
  return correction && correction.atStake.length > 0 ? correction : null;
}

function ofQualifiers(season: Season, from: SeasonStage, later: readonly SeasonStage[]): Correction | null {
  const { division, stage } = from;
  const next = at(later, 0);
  const groups = nextField(season, from);
  if (groups && !differ(groups, next.groups)) return null;
  const revisions = fixturesOfStage(season, from).reduce((total, { revision }) => total + revision, 0);
  const keep = { type: 'QualifiersKept', division, stage, untied: tiedGroups(season, from) } as const;
  const correction = { id: `stage-${stage}-${revisions}`, division, stage, fixture: null, keep };

  if (
    groups &&
    stagePlan(season, next).format === 'knockout' &&
    groups[0]?.length === next.groups[0]?.length
  ) {
    const follow = [{ type: 'StageReseeded', division, stage: next.stage, groups }] as const;
    return { ...correction, follow, atStake: undoneBy(follow, season, next) };
  }
  const atStake = later.flatMap((undone) => fixturesOfStage(season, undone)).filter(({ began }) => began);
  // There is nothing to choose between until a withdrawn result is in again.
  if (atStake.length > 0 && !isPlayedOut(season, from)) return null;
  // In a table, pairings that have been played stand if only the seeding has changed.
  if (atStake.length > 0 && groups?.every((teams, index) => sameTeams(teams, at(next.groups, index))))
    return null;
  return { ...correction, atStake, follow: later.flatMap((undone) => undoStage(season, undone)) };
}

function ofKnockout(season: Season, knockout: SeasonStage): Correction | null {
  for (const fixture of fixturesOfStage(season, knockout)) {
    const { number, result, through, revision, division, stage } = fixture;
    const team = winnerOf(fixture);
    if (through ? through.kept || (result && through.team === team) : !result) continue;
    const follow: SeasonEvent[] = [
      result ? { type: 'TeamWentThrough', fixture: number, team } : { type: 'TeamRecalled', fixture: number },
    ];
    const atStake = through ? undoneBy(follow, season, knockout) : [];
    if (!result && atStake.length > 0) continue;
    const keep = { type: 'BracketKept', fixture: number } as const;
    return { id: `fixture-${number}-${revision}`, division, stage, fixture, follow, atStake, keep };
  }
  return null;
}

function winnerOf(fixture: SeasonFixture): string | null {
  const side = SIDES.find((side) => side === fixture.result?.verdict);
  return side ? fixture[side] : null;
}

function undoneBy(events: readonly SeasonEvent[], season: Season, knockout: StageKey): SeasonFixture[] {
  return strayFixtures(fold(advance, season, events), knockout).filter(({ began }) => began);
}
