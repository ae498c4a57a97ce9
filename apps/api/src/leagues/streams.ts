import {
  fixtureRules,
  seasonRules,
  type Fixture,
  type FixtureEvent,
  type Season,
  type SeasonEvent,
} from '@spellkeeper/competition';
import { fixtureEvents, seasonEvents } from '@spellkeeper/competition/schema';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const leagueEvents = {
  /** Only a sample has a seed, from which all its dice and lots follow. Nobody but bots plays there, so it is no secret. */
  LeagueFounded: event({
    organiser: z.string(),
    addressDigest: z.string(),
    sampleSeed: z.string().nullable(),
  }),
  LeagueRenamed: event({}),
  /** `season` is its latest. */
  LeagueTakenOver: event({ organiser: z.string(), season: z.string() }),
  SeasonAdded: event({ season: z.string() }),
  LeagueHidden: event({}),
  LeagueShown: event({}),
};

export type LeagueEvent = EventOf<typeof leagueEvents>;

export interface League {
  readonly organiser: string;
  readonly sampleSeed: string | null;
  readonly seasons: readonly string[];
  readonly hidden: boolean;
}

function evolveLeague(league: League | null, event: LeagueEvent): League | null {
  switch (event.type) {
    case 'LeagueFounded':
      return { organiser: event.organiser, sampleSeed: event.sampleSeed, seasons: [], hidden: false };
    case 'LeagueTakenOver':
      return league && { ...league, organiser: event.organiser };
    case 'SeasonAdded':
      return league && { ...league, seasons: [...league.seasons, event.season] };
    case 'LeagueHidden':
    case 'LeagueShown':
      return league && { ...league, hidden: event.type === 'LeagueHidden' };
    case 'LeagueRenamed':
      return league;
  }
}

export const leagueStream: StreamType<League | null, LeagueEvent> = {
  name: 'league',
  events: leagueEvents,
  initial: null,
  evolve: evolveLeague,
};

export const seasonStream: StreamType<Season | null, SeasonEvent> = {
  name: 'season',
  events: seasonEvents,
  initial: seasonRules.initial,
  evolve: seasonRules.evolve,
};

export const fixtureStream: StreamType<Fixture | null, FixtureEvent> = {
  name: 'fixture',
  events: fixtureEvents,
  initial: fixtureRules.initial,
  evolve: fixtureRules.evolve,
};
