import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { stagePlan, stagesIn, type Season } from '../season/season';
import { within } from '../season/within';
import { withdrawalOf } from './absentees';
import { checkEntrant, latestRound } from './position';

export interface SeasonPenalty extends BodyOf<'PenaltyGiven'> {
  /** The hash of the reason for lifting it. */
  readonly lifted: string | null;
}

export type NewPenalty = Pick<SeasonPenalty, 'team' | 'matchPoints' | 'boardPoints' | 'reason'>;

const LARGEST_PENALTY = 1000;
const MOST_PENALTIES = 2000;

/** The points come off in the last table that the team is in. */
export function givePenalty(
  season: Season,
  { team, matchPoints, boardPoints, reason }: NewPenalty,
): Decision<SeasonEvent> {
  const entrant = checkEntrant(season, team);
  if (!entrant.ok) return entrant;
  if (!within(matchPoints, 0, LARGEST_PENALTY) || !within(2 * boardPoints, 0, 2 * LARGEST_PENALTY)) {
    return refuse(
      'bad-penalty',
      `A penalty takes off up to ${LARGEST_PENALTY} whole match points, and as many board points, in halves.`,
    );
  }
  if (matchPoints + boardPoints === 0) return refuse('bad-penalty', 'Say how many points to take off.');
  if (season.penalties.length >= MOST_PENALTIES) {
    return refuse('too-many-penalties', `A season takes at most ${MOST_PENALTIES} penalties.`);
  }
  const { division } = entrant.value;
  const table = stagesIn(season, division).findLast(
    (stage) => stagePlan(season, stage).format !== 'knockout' && stage.groups.flat().includes(team),
  );
  if (!table) return refuse('no-table', 'A knockout has no points to take off. Record a forfeit instead.');
  if (withdrawalOf(season, team)?.struck)
    return refuse('struck', 'That team has been struck from the table.');
  const place = {
    penalty: season.penalties.length + 1,
    stage: table.stage,
    round: latestRound(season, division),
  };
  return accept({ type: 'PenaltyGiven', ...place, team, matchPoints, boardPoints, reason });
}

export function liftPenalty(
  season: Season,
  { penalty, reason }: BodyOf<'PenaltyLifted'>,
): Decision<SeasonEvent> {
  const given = season.penalties[penalty - 1];
  if (!given) return refuse('no-such-penalty', 'There is no such penalty.');
  return given.lifted
    ? refuse('already-lifted', 'That penalty has already been lifted.')
    : accept({ type: 'PenaltyLifted', penalty, reason });
}
