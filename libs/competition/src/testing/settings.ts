import type { BoardGroup } from '../season/board-terms';
import { USUAL_STAGES, type StagePlan } from '../season/format';
import type { Settings } from '../season/settings';
import { TEMPLATES } from '../season/templates';

const BOARD = {
  game: 'dice',
  playersASide: 1,
  length: 27,
  clock: { per: 'hand', seconds: 180 },
  options: {},
  club: null,
} as const;

/** Groups of boards, each saying only how it differs from one board of dice at one a side. */
export function groups(...parts: Partial<BoardGroup>[]): Pick<Settings, 'boardGroups'> {
  return { boardGroups: parts.map((part) => ({ ...BOARD, boards: 1, ...part })) };
}

type Part = Pick<StagePlan, 'format'> & Partial<StagePlan>;

/** One division, with each stage saying only how it differs from the usual one of its format. */
export function stages(...parts: Part[]): Pick<Settings, 'divisions'> {
  const plans = parts.map((part) => ({ ...USUAL_STAGES[part.format], ...part }) as StagePlan);
  return { divisions: [{ name: 'Division 1', promoted: 0, relegated: 0, stages: plans }] };
}

export function roundRobin(double: boolean): Pick<Settings, 'divisions'> {
  return stages({ format: 'round-robin', double });
}

/** Divisions that are played alike, with this many teams changing places between each and the next. */
export function divisions(
  count: number,
  exchanged: number,
  like = roundRobin(false),
): Pick<Settings, 'divisions'> {
  return {
    divisions: Array.from({ length: count }, (_, index) => ({
      name: `Division ${index + 1}`,
      promoted: index > 0 ? exchanged : 0,
      relegated: index < count - 1 ? exchanged : 0,
      stages: like.divisions[0]!.stages,
    })),
  };
}

export const SETTINGS: Settings = {
  ...TEMPLATES.league.settings,
  ...groups({ boards: 4 }),
  playOffBoard: { ...BOARD, length: 3 },
  spreadFrom: 'dice',
};
