import { accept, refuse, type Decider, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { followThrough } from '../follow-through';
import { crownWhenDue, drawLotsWhenDue } from './ending';
import { advance, evolveSeason } from './evolve';
import { assignModerator, planDuties } from './moderators';
import { reconcilePlayOffs } from './play-offs';
import { openRoundEarly, openRoundWhenDue } from './rounds';
import { fixtureOf, type Entrant, type Season, type SeasonContext } from './season';
import { changeSettings, enterTeams, removeTeam, returnToSetUp, start } from './set-up';
import type { Settings } from './settings';

export type SeasonCommand =
  | { readonly type: 'ChangeSeasonSettings'; readonly settings: Settings }
  | { readonly type: 'EnterTeams'; readonly entrants: readonly Entrant[] }
  | { readonly type: 'RemoveEntrant'; readonly team: string }
  | { readonly type: 'StartSeason' }
  | { readonly type: 'ReturnSeasonToSetUp' }
  | { readonly type: 'OpenRound'; readonly round: number }
  | ({ readonly type: 'RecordResult' } & BodyOf<'ResultRecorded'>)
  /** Do whatever has fallen due. */
  | { readonly type: 'AdvanceSeason' };

/** All that a season does by itself. A play-off comes first, so that a tied season is never taken to be over. */
const FOLLOW_UPS = [
  reconcilePlayOffs,
  openRoundWhenDue,
  planDuties,
  assignModerator,
  drawLotsWhenDue,
  crownWhenDue,
];

export const seasonRules: Decider<Season | null, SeasonCommand, SeasonEvent, SeasonContext> = {
  initial: null,
  evolve: evolveSeason,
  decide(season, command, context) {
    if (!season) return refuse('no-such-season', 'There is no such season.');
    switch (command.type) {
      case 'ChangeSeasonSettings':
        return changeSettings(season, command.settings, context);
      case 'EnterTeams':
        return enterTeams(season, command.entrants);
      case 'RemoveEntrant':
        return removeTeam(season, command.team);
      case 'StartSeason':
        return start(season, context);
      case 'ReturnSeasonToSetUp':
        return returnToSetUp(season);
      case 'OpenRound':
        return openRoundEarly(season, command.round, context);
      case 'RecordResult':
        return recordResult(season, command);
      case 'AdvanceSeason':
        return accept(...followThrough(FOLLOW_UPS, advance, season, context));
    }
  },
};

/** Revisions may arrive twice, or out of order, or after their fixture was called off. Only news is recorded. */
function recordResult(
  season: Season,
  { fixture, revision, result }: BodyOf<'ResultRecorded'>,
): Decision<SeasonEvent> {
  const known = fixtureOf(season, fixture);
  if (!known || known.standing === 'called-off' || revision <= known.revision) return accept();
  return accept({ type: 'ResultRecorded', fixture, revision, result });
}
