import type { BodyOf } from '../../events';
import type { Season } from '../season';
import type { Evolvers } from './changes';

const UNSTARTED = {
  started: false,
  stages: [],
  rounds: [],
  fixtures: [],
  endings: [],
  withdrawals: [],
  recalled: [],
} as const;

export function createdSeason({ league, settings, lotsCommitment }: BodyOf<'SeasonCreated'>): Season {
  return {
    ...UNSTARTED,
    league,
    settings,
    entrants: [],
    calendar: null,
    away: [],
    swaps: [],
    claims: [],
    playBegan: false,
    lastFixtureNumber: 0,
    penalties: [],
    lotsCommitment,
    ending: null,
  };
}

export const setUpEvolvers = {
  SeasonCreated: (season) => season,
  SettingsChanged: (season, { settings }) => ({ ...season, settings }),
  TeamEntered: (season, { type, ...entrant }) => ({ ...season, entrants: [...season.entrants, entrant] }),
  TeamRemoved: (season, { team }) => ({
    ...season,
    entrants: season.entrants.filter((entrant) => entrant.team !== team),
  }),
  TeamsPlaced(season, { division, teams }) {
    const others = new Map(season.entrants.map((entrant) => [entrant.team, entrant]));
    const placed = teams
      .flatMap((team) => others.get(team) ?? [])
      .map((entrant) => ({ ...entrant, division }));
    for (const team of teams) others.delete(team);
    const entrants = [...placed, ...others.values()].sort((one, next) => one.division - next.division);
    return { ...season, entrants };
  },
  FileImported: (season) => season,
  SeasonStarted: (season) => ({ ...season, started: true }),
  StartUndone: (season) => ({ ...season, ...UNSTARTED }),
} satisfies Partial<Evolvers>;
