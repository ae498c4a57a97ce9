import { USUAL_STAGES, type StagePlan } from './format';
import type { Settings } from './settings';

const MINUTE = 60;
const HOUR = 3_600;

export const TEMPLATE_NAMES = ['league', 'cup', 'one-day'] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

export interface Template {
  readonly boards: number;
  readonly hands: number;
  /** All but what depends on the games. */
  readonly settings: Omit<Settings, 'boardGroups' | 'playOffBoard' | 'spreadFrom'>;
}

function oneDivision(stage: StagePlan): Settings['divisions'] {
  return [{ name: 'Division 1', promoted: 0, relegated: 0, stages: [stage] }];
}

const LEAGUE: Template = {
  boards: 4,
  hands: 27,
  settings: {
    divisions: oneDivision(USUAL_STAGES['round-robin']),
    individual: false,
    drawsAllowed: true,
    playedAt: 'online',
    matchPoints: { win: 2, draw: 1, loss: 0 },
    forfeitSpread: 0,
    lineUpWindowSeconds: 72 * HOUR,
    disputeWindowSeconds: 48 * HOUR,
    rulingWindowSeconds: 72 * HOUR,
  },
};

export const TEMPLATES: Readonly<Record<TemplateName, Template>> = {
  league: LEAGUE,
  cup: { ...LEAGUE, settings: { ...LEAGUE.settings, divisions: oneDivision(USUAL_STAGES.knockout) } },
  'one-day': {
    boards: 1,
    hands: 9,
    settings: {
      ...LEAGUE.settings,
      divisions: oneDivision(USUAL_STAGES.swiss),
      individual: true,
      lineUpWindowSeconds: HOUR,
      disputeWindowSeconds: 10 * MINUTE,
      rulingWindowSeconds: 10 * MINUTE,
    },
  },
};
