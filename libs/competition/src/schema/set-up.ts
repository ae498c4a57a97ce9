import { event } from '@spellkeeper/decider/schema';
import { id, ids, number, numbers } from './fields';
import { settingsSchema } from './settings';

export const setUpEvents = {
  SeasonCreated: event({ league: id, number, settings: settingsSchema, lotsCommitment: id }),
  SettingsChanged: event({ settings: settingsSchema }),
  TeamEntered: event({ team: id, club: id, division: number }),
  TeamRemoved: event({ team: id }),
  /** These teams now stand first in this division, best seed first, wherever they were. */
  TeamsPlaced: event({ division: number, teams: ids }),
  /** Ends the events of an import, and counts what they added or changed. */
  FileImported: event({ teams: number, players: number, fixtures: number, dates: number, results: number }),
  SeasonStarted: event({}),
  /** Back to set-up, without these fixtures. */
  StartUndone: event({ fixtures: numbers }),
};
