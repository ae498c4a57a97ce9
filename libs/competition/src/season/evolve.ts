import type { BodyOf, SeasonEvent } from '../events';
import type { Round, Season, SeasonFixture } from './season';

const UNSTARTED = { started: false, rounds: [], fixtures: [], registered: null, playOffs: [] } as const;

/** A season is null until it is created. */
export function evolveSeason(season: Season | null, event: SeasonEvent): Season | null {
  if (event.type === 'SeasonCreated') return createdSeason(event);
  return season && advance(season, event);
}

export function createdSeason({ league, settings, lotsCommitment }: BodyOf<'SeasonCreated'>): Season {
  return {
    ...UNSTARTED,
    league,
    settings,
    entrants: [],
    playBegan: false,
    lastFixtureNumber: 0,
    lotsCommitment,
    lots: null,
    ending: null,
  };
}

export function advance(season: Season, event: SeasonEvent): Season {
  switch (event.type) {
    case 'SeasonCreated':
      return season;
    case 'SettingsChanged':
      return { ...season, settings: event.settings };
    case 'TeamEntered':
      return { ...season, entrants: [...season.entrants, { team: event.team, club: event.club }] };
    case 'TeamRemoved':
      return { ...season, entrants: season.entrants.filter(({ team }) => team !== event.team) };
    case 'SeasonStarted':
      return { ...season, started: true };
    case 'StartUndone':
      return { ...season, ...UNSTARTED };
    case 'RoundScheduled': {
      const { round, playOff } = event;
      const unplayed = { round, playOff, standing: 'counts', duty: null, result: null, revision: 0 } as const;
      return {
        ...season,
        rounds: [...season.rounds, { number: round, playOff, terms: null, bookings: new Map() }],
        fixtures: [...season.fixtures, ...event.fixtures.map((fixture) => ({ ...fixture, ...unplayed }))],
        lastFixtureNumber: season.lastFixtureNumber + event.fixtures.length,
      };
    }
    case 'DutiesPlanned': {
      const duties = new Map(
        event.duties.map(({ fixture, ...duty }) => [fixture, { ...duty, player: null }]),
      );
      const fixtures = season.fixtures.map((fixture) => ({
        ...fixture,
        duty: duties.get(fixture.number) ?? fixture.duty,
      }));
      return { ...season, fixtures };
    }
    case 'ModeratorAssigned': {
      const { fixture, team, player, reason } = event;
      return withFixture(season, fixture, { duty: { team, player, reason } });
    }
    case 'RoundOpened':
      return withRound(season, event.round, () => ({ terms: event.terms }));
    case 'RostersRegistered':
      return { ...season, registered: event.rosters };
    case 'PlayersBooked':
      return withRound(season, event.round, ({ bookings }) => ({
        bookings: new Map([...bookings, ...event.players.map((player) => [player, event.team] as const)]),
      }));
    case 'PlayBegan':
      return { ...season, playBegan: true };
    case 'ResultRecorded':
      return withFixture(season, event.fixture, { result: event.result, revision: event.revision });
    case 'PlayOffCalled': {
      const { place, teams } = event;
      return { ...season, playOffs: [...otherPlayOffs(season, place), { place, teams }] };
    }
    case 'PlayOffCancelled':
      return { ...season, playOffs: otherPlayOffs(season, event.place) };
    case 'FixtureCalledOff':
      return withFixture(season, event.fixture, { standing: 'called-off' });
    case 'ResultSetAside':
      return withFixture(season, event.fixture, { standing: 'set-aside' });
    case 'LotsDrawn':
      return { ...season, lots: event.order };
    case 'SeasonEnded':
      return { ...season, ending: { champion: event.champion, reason: event.reason } };
    case 'SeasonReopened':
      return { ...season, ending: null };
  }
}

function withFixture(season: Season, number: number, change: Partial<SeasonFixture>): Season {
  const fixtures = season.fixtures.map((fixture) =>
    fixture.number === number ? { ...fixture, ...change } : fixture,
  );
  return { ...season, fixtures };
}

function withRound(season: Season, number: number, change: (round: Round) => Partial<Round>): Season {
  const rounds = season.rounds.map((round) =>
    round.number === number ? { ...round, ...change(round) } : round,
  );
  return { ...season, rounds };
}

function otherPlayOffs({ playOffs }: Season, place: number): Season['playOffs'] {
  return playOffs.filter((playOff) => playOff.place !== place);
}
