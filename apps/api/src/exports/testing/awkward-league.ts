import { must } from '../../leagues/testing/league-script';
import type { Client } from '../../testing/client';
import { eventually } from '../../testing/eventually';

const LEAGUE_NAME = 'Élan; "Lettres", \\ 言葉';

/** Names that a spreadsheet, a calendar or a page might take for something else. */
const ROSTERS = {
  '=1+1': ['Zoë Müller', '+44 Ann'],
  'Élan, "B"': ["'=Bo", 'Søren; Ø'],
  '-': ['@cy', '007'],
  '<b>Owls & Co': ['Łukasz', '_x0041_'],
};

export const YEAR = new Date().getUTCFullYear() + 1;

/** Weekly from 20 March, so that the clocks change during it. */
export const CALENDAR = {
  timeZone: 'Europe/London',
  firstDay: `${YEAR}-03-20`,
  venues: [{ name: '=The Inn, Café', room: null }],
  venue: '=The Inn, Café',
};

function addPlayers(organiser: Client, teamId: string, names: string[]) {
  return organiser.send(
    'mutation ($commandId: ID!, $teamId: ID!, $names: [String!]!) { addPlayers(commandId: $commandId, teamId: $teamId, names: $names) { __typename } }',
    { teamId, names },
  );
}

export async function setVisibility(organiser: Client, leagueId: string, visibility: string) {
  const answer = await organiser.send(
    `mutation ($commandId: ID!, $leagueId: ID!) { setLeagueVisibility(commandId: $commandId, leagueId: $leagueId, visibility: ${visibility}) { __typename } }`,
    { leagueId },
  );
  expect(answer.__typename).toBe('League');
}

/** A round robin of four on two boards, with its first round open. */
export async function awkwardLeague(organiser: Client, settings: object = { boards: 2 }) {
  const { id, address, currentSeason } = await must(
    organiser,
    'createLeague',
    { name: LEAGUE_NAME, settings, teams: Object.keys(ROSTERS).map((name) => ({ name })) },
    '... on League { id address currentSeason { id teams { id name club { id } invitations { playerToken } } } }',
  );
  const { id: seasonId, teams } = currentSeason;
  for (const team of teams) await addPlayers(organiser, team.id, ROSTERS[team.name]);
  await must(organiser, 'setCalendar', { seasonId, calendar: CALENDAR });
  await must(organiser, 'startSeason', { seasonId });
  await must(organiser, 'openRound', { seasonId, round: 1 });

  const league = {
    id,
    address,
    seasonId,
    teams,
    fixtureId: (number: number) => `${seasonId}-${number}`,
    reaches: (number: number, status: string) =>
      eventually(async () => {
        const { fixture } = await organiser.query(
          `{ fixture(id: "${league.fixtureId(number)}") { status } }`,
        );
        expect(fixture.status).toBe(status);
      }),
    async record(number: number, mishap: object) {
      await must(organiser, 'recordFixtureMishap', { fixtureId: league.fixtureId(number), mishap });
      await league.reaches(number, 'FINISHED');
    },
  };
  for (const number of [1, 2]) await league.reaches(number, 'AWAITING_LINE_UPS');
  return league;
}
