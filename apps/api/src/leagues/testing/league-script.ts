import type { Client } from '../../testing/client';
import { eventually } from '../../testing/eventually';
import { gameAt, gameMutation } from '../../testing/friendly';

const MOVE = { fixtureId: 'ID!', move: 'MoveInput!' };
const SWAP = { fixtureId: 'ID!', otherFixtureId: 'ID!' };

const ARGUMENTS = {
  createLeague: {
    name: 'String!',
    template: 'SeasonTemplate! = LEAGUE',
    settings: 'SeasonSettingsInput',
    teams: '[NewTeamInput!]',
  },
  renameLeague: { leagueId: 'ID!', name: 'String!' },
  setLeagueHidden: { leagueId: 'ID!', hidden: 'Boolean!' },
  addSeason: { leagueId: 'ID!' },
  changeSeasonSettings: { seasonId: 'ID!', settings: 'SeasonSettingsInput!' },
  enterNewTeams: { seasonId: 'ID!', teams: '[NewTeamInput!]!' },
  enterTeam: { seasonId: 'ID!', teamId: 'ID!', invitationToken: 'String' },
  removeEntrant: { seasonId: 'ID!', teamId: 'ID!' },
  placeTeams: { seasonId: 'ID!', division: 'Int!', teamIds: '[ID!]!' },
  startSeason: { seasonId: 'ID!' },
  returnSeasonToSetUp: { seasonId: 'ID!' },
  openRound: { seasonId: 'ID!', division: 'Int! = 1', round: 'Int!' },
  swapPairings: { seasonId: 'ID!', round: 'Int!', oneTeamId: 'ID!', otherTeamId: 'ID!' },
  pairRoundAgain: { seasonId: 'ID!', round: 'Int!' },
  chooseWayOn: { seasonId: 'ID!', choiceId: 'ID!', way: 'WayOn!' },
  handInLineUp: { lineUpId: 'ID!', boards: '[[ID!]!]!' },
  closeLineUps: { fixtureId: 'ID!' },
  recordFixtureMishap: {
    fixtureId: 'ID!',
    mishap: 'FixtureMishapInput!',
    reason: 'String! = "It happened."',
  },
  recordSeasonMishap: { seasonId: 'ID!', mishap: 'SeasonMishapInput!', reason: 'String! = "It happened."' },
  setCalendar: { seasonId: 'ID!', calendar: 'CalendarInput' },
  rescheduleFixture: MOVE,
  proposeDate: MOVE,
  agreeDate: MOVE,
  checkIn: { fixtureId: 'ID!', side: 'FixtureSide!' },
  noteAway: { seasonId: 'ID!', away: 'AwayInput!' },
  proposeSwap: SWAP,
  agreeSwap: SWAP,
  swapDuties: SWAP,
  appointCaptain: { teamId: 'ID!', playerId: 'ID!' },
  joinTeam: { token: 'String!' },
};

/** Sends a mutation by name. Its answer is `{}`, a refusal, or what `selection` asks for. */
export function send(client: Client, name: keyof typeof ARGUMENTS, variables: object, selection = '') {
  const all = Object.entries({ commandId: 'ID!', ...ARGUMENTS[name] });
  const declared = all.map(([argument, type]) => `$${argument}: ${type}`).join(', ');
  const passed = all.map(([argument]) => `${argument}: $${argument}`).join(', ');
  return client.send(
    `mutation (${declared}) { ${name}(${passed}) { ... on Refusal { code message } ${selection} } }`,
    variables,
  );
}

export async function must(...call: Parameters<typeof send>) {
  const answer = await send(...call);
  if (answer.code) throw new Error(`${call[1]} was refused: ${answer.message}`);
  return answer;
}

const WHOLE_FIXTURE = `
  id number status isPlayOff counts home { name } away { name } round { name } season { status } viewerIsModerator viewerCanCloseLineUps
  duty { team { name } moderator { name } reason } boardPoints { home away } openDecisions { number }
  outcome { winner byPlayOffBoard isDoubleForfeit revision matchPoints { home away } }
  lineUps { id boardsToFill { board game playersASide } side team { name } isHandedIn isClosed boards { name } eligiblePlayers { name } viewerCanHandIn }
  boards { number rules gamePoints { home away } status isPlayOff homePlayers { name } awayPlayers { name } forfeitedBy boardPoints { home away } viewerCanForfeit game { id status board { number } } }`;

/** Every field of a season that the site shows. */
export const WHOLE_SEASON = `
  id number name status position onlyPaceCanChange conclusion champion { name } league { name organiser { name } }
  settings { boards boardGroups { game length } } teams { id name }
  currentRound { number } division { nextRound { number } } 
  stage { lots { commitment seed order { name } } playOffs { decides teams { name } fixtures { number } } }
  viewerCanEnterTeams viewerCanChangeSettings viewerCanStart viewerCanReturnToSetUp viewerCanOpenNextRound
  rota { team { name } duties moderators { player { name } duties } }
  table { rank team { name } played matchPoints boardPoints spread decides awaitsPlayOff form { verdict fixture { number } } lead { step explanation } }
  rounds { name status resting { name } table { rank team { name } } fixtures { ${WHOLE_FIXTURE} } }`;

/** People by name. Team A's are A1, A2 and so on, and the first is its captain. */
export type Cast = Record<string, Client>;

export async function signUp(client: () => Client, names: string): Promise<Cast> {
  const cast: Cast = {};
  for (const name of ['organiser', ...names.split(' ')]) cast[name] = await client().asMember(name);
  return cast;
}

export type LeagueScript = Awaited<ReturnType<typeof setUpLeague>>;

/** A league that is ready to start, as its people see and play it through the API. Each team's name is one letter. */
export async function setUpLeague(cast: Cast, teams: string, settings: object = {}) {
  const { organiser } = cast;
  const created = await must(
    organiser,
    'createLeague',
    { name: 'Test League', settings, teams: [...teams].map((name) => ({ name })) },
    '... on League { id address currentSeason { id teams { name invitations { captainToken } } } }',
  );
  const seasonId: string = created.currentSeason.id;
  const tokens = Object.fromEntries(
    created.currentSeason.teams.map((team) => [team.name, team.invitations.captainToken]),
  );
  const ids: Record<string, string> = {};
  for (const [name, client] of Object.entries(cast)) {
    ids[name] = (await client.query('{ viewer { playerIds } }')).viewer.playerIds[0];
    if (tokens[name[0]]) await must(client, 'joinTeam', { token: tokens[name[0]] });
  }

  const league = {
    id: created.id,
    seasonId,
    cast,
    ids,
    tokens,
    start: () => must(organiser, 'startSeason', { seasonId }),
    read: async (client = organiser, fields = WHOLE_SEASON) =>
      (await client.query(`query ($id: ID!) { season(id: $id) { ${fields} } }`, { id: seasonId })).season,
    /** Waits until a fixture matches. They are counted from 1, in playing order. */
    fixture: (place: number, expected: object = {}, client = organiser) =>
      eventually(async () => {
        const { rounds } = await league.read(client, `rounds { fixtures { ${WHOLE_FIXTURE} } }`);
        const fixture = rounds.flatMap(({ fixtures }) => fixtures)[place - 1];
        expect(fixture).toMatchObject(expected);
        return fixture;
      }),
    /** Closes the line-ups that a fixture is waiting for, and gives it with the boards that follow. */
    async seat(place: number) {
      const { id, boards } = await league.fixture(place, { status: 'AWAITING_LINE_UPS' });
      await must(organiser, 'closeLineUps', { fixtureId: id });
      return eventually(async () => {
        const fixture = await league.fixture(place);
        expect(fixture.boards.length).toBeGreaterThan(boards.length);
        return fixture;
      });
    },
    /** The loser comes to a board, the organiser starts it, and the loser resigns. */
    async lose({ game }, loser: string) {
      await gameAt(game.id, []).join(cast[loser]);
      expect(await organiser.send(gameMutation('startGame'), { game: game.id })).toHaveProperty('version');
      expect(await cast[loser].send(gameMutation('resign'), { game: game.id })).toHaveProperty('version');
    },
    /** Every change so far, as a subscription from the very start gives them. */
    async changes(): Promise<{ event: string; position: number }[]> {
      const { position } = await league.read(organiser, 'position');
      const changes = [];
      for await (const { data } of follow(organiser, seasonId, 0)) {
        changes.push(...data.seasonChanged.changes);
        if (data.seasonChanged.position >= position) break;
      }
      return changes;
    },
  };
  return league;
}

export function follow(client: Client, seasonId: string, after: number, fields = 'id') {
  const selection = `position changes { position event fixtureId } season { ${fields} }`;
  return client.iterate(
    `subscription ($seasonId: ID!, $after: Int) { seasonChanged(seasonId: $seasonId, after: $after) { ${selection} } }`,
    { seasonId, after },
  );
}
