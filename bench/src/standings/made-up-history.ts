import { at } from '@spellkeeper/decider';
import { defaultSettings } from '../../../apps/api/src/leagues/commands/settings-changes';

// Playing 100,000 games would take hours, so these are the rows that they would leave in the read models.

const TEAMS_A_LEAGUE = 8;
const BOARDS = 4;
const ROSTER = 5;
/** As many as a game of 27 hands has. */
const EVENTS_A_GAME = 170;
const FRIENDLIES_A_ROUND = 2;
const WEEK_MS = 7 * 86_400_000;

type Rows = Record<
  | 'Name'
  | 'User'
  | 'Club'
  | 'Team'
  | 'MemberMove'
  | 'League'
  | 'Season'
  | 'Fixture'
  | 'Game'
  | 'DivisionHonours',
  object[]
>;

export const idOf = (kind: string, number: number): string =>
  kind + String(number).padStart(14 - kind.length, '0');

const count = (length: number): number[] => [...Array(length).keys()];
const noRows = (): Rows => ({
  Name: [],
  User: [],
  Club: [],
  Team: [],
  MemberMove: [],
  League: [],
  Season: [],
  Fixture: [],
  Game: [],
  DivisionHonours: [],
});
const playerOf = (team: number, place: number): string => idOf('player', team * ROSTER + (place % ROSTER));

/** Leagues of eight teams, two teams to a club, each playing a round robin every season. */
export class MadeUpHistory {
  position = 0;
  /** Their ids, in order of play. */
  readonly games: string[] = [];
  private luck = 1;

  constructor(private readonly leagues: number) {}

  people(): Rows {
    const rows = noRows();
    for (const team of count(this.leagues * TEAMS_A_LEAGUE)) {
      const [id, club] = [idOf('team', team), idOf('club', team >> 1)];
      const roster = count(ROSTER).map((place) => playerOf(team, place));
      if (team % 2 === 0)
        rows.Club.push({ id: club, position: ++this.position, addressDigest: club, sample: false });
      rows.Team.push({ id, position: ++this.position, version: 1, club, sample: false, roster });
      for (const player of roster) {
        rows.MemberMove.push({ id: player, position: ++this.position, place: id, player, joined: true });
        const flags = { emailVerified: false, isAnonymous: false, isAdministrator: false };
        rows.User.push({
          id: player,
          playerId: player,
          name: '',
          email: player,
          createdAt: new Date(),
          updatedAt: new Date(),
          guestPlayerIds: [],
          ...flags,
        });
      }
      rows.Name.push(...[id, ...roster, ...(team % 2 === 0 ? [club] : [])].map((id) => ({ id, value: id })));
    }
    rows.League = count(this.leagues).map((league) => {
      const id = idOf('league', league);
      return {
        id,
        position: ++this.position,
        addressDigest: id,
        organiser: playerOf(0, 0),
        sample: false,
        hidden: false,
        createdAt: new Date(),
      };
    });
    return rows;
  }

  season(league: number, number: number): Rows {
    const rows = noRows();
    const season = idOf('season', league * 1000 + number);
    const teams = count(TEAMS_A_LEAGUE).map((team) => league * TEAMS_A_LEAGUE + team);
    const position = ++this.position;
    for (const round of count(TEAMS_A_LEAGUE - 1)) {
      const when = new Date((number * TEAMS_A_LEAGUE + round) * WEEK_MS + Date.UTC(2020, 0));
      // Eight is a power of two, so this pairs everyone with everyone once.
      for (const home of teams.filter((team) => team < (team ^ (round + 1)))) {
        const away = home ^ (round + 1);
        const fixture = `${season}-${rows.Fixture.length + 1}`;
        for (const board of count(BOARDS)) {
          const players = [home, away].map((team) => playerOf(team, board + round));
          rows.Game.push(this.game(`${fixture}-${board}`, players, when, { season, fixture, number: board }));
        }
        rows.Fixture.push({
          ...{
            id: fixture,
            position,
            season,
            number: rows.Fixture.length + 1,
            division: 1,
            stage: 1,
            group: 1,
            round: round + 1,
          },
          ...{
            home: idOf('team', home),
            away: idOf('team', away),
            playOff: false,
            standing: 'counts',
            duty: {},
            calls: [],
            awaited: [],
            revision: 1,
          },
          result: {
            verdict: this.below(2) ? 'home' : 'away',
            boardPoints: { home: 2, away: 2 },
            gamePoints: { home: 0, away: 0 },
          },
        });
      }
      for (let friendly = 0; friendly < FRIENDLIES_A_ROUND; friendly++) {
        const team = at(teams, this.below(TEAMS_A_LEAGUE));
        const players = [team, team ^ 1].map((team) => playerOf(team, this.below(ROSTER)));
        rows.Game.push(this.game(idOf('friendly', this.games.length), players, when, null));
      }
    }
    const [champion, second] = [0, 1].map((place) =>
      idOf('team', at(teams, (number + place) % TEAMS_A_LEAGUE)),
    );
    rows.DivisionHonours.push({
      id: season,
      season,
      division: 1,
      champion,
      runnersUp: [second],
      promoted: [],
    });
    rows.Season.push({
      ...{
        id: season,
        position,
        lastChange: ++this.position,
        league: idOf('league', league),
        number,
        settings: defaultSettings(),
      },
      ...{
        teams: teams.map((team) => idOf('team', team)),
        started: true,
        playBegan: true,
        playingOff: [],
        ending: { champion },
      },
    });
    return rows;
  }

  private game(id: string, players: string[], endedAt: Date, board: object | null): object {
    const ended = (this.position += EVENTS_A_GAME);
    const winner = this.below(2);
    const hash = 'f'.repeat(64);
    const feats = [0, 1].flatMap((seat) =>
      ['hand', 'word', 'wizard-words', 'game'].map((kind) => {
        const part = `hand-${1 + this.below(27)}-seat-${seat}`;
        return {
          kind,
          seat,
          value: 1 + this.below(90),
          words: ['hand', 'word'].includes(kind) ? 'WAND' : null,
          part,
          houseRules: false,
        };
      }),
    );
    const sides = [0, 1].map((side) => ({ score: 500, rank: side === winner ? 1 : 2, left: false }));
    const summary = {
      ...{
        rules: 'wxyzaerds',
        status: 'finished',
        createdAt: 0,
        creator: null,
        board,
        sample: false,
        scores: [500, 500],
      },
      ...{
        clock: { per: 'hand', seconds: 180 },
        timeLeft: [0, 0],
        turn: null,
        lastPlay: null,
        rulings: [],
        commitment: hash,
        seed: hash,
      },
      seats: players.map((player, side) => ({ side, player, bot: false, value: hash.slice(32) })),
      result: { winners: [winner], sides, voided: false, feats },
    };
    this.games.push(id);
    return {
      id,
      position: ended,
      status: 'finished',
      players,
      awaited: [],
      summary,
      ended,
      endedAt,
      settled: ended,
    };
  }

  /** Lehmer's generator, so that every run has the same history. */
  private below(limit: number): number {
    this.luck = (this.luck * 48_271) % 2_147_483_647;
    return this.luck % limit;
  }
}
