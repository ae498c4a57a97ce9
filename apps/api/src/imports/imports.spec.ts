import { writeSheet } from '@spellkeeper/sheets/writing';
import { must } from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';

const ARGUMENTS = '$into: ImportDestination!, $file: FileInput!, $answers: [ImportAnswerInput!]! = []';
const PASSED = 'into: $into, file: $file, answers: $answers, timeZone: "Europe/London"';
const REFUSAL = '... on Refusal { code message }';
const PREVIEW = `query (${ARGUMENTS}) { importPreview(${PASSED}) { ${REFUSAL} ... on ImportReport {
  found summary changesNothing isReady notes questions { id text answer choices { id label } }
  sections { title count lines { title detail } } } } }`;
const IMPORT = `mutation ($commandId: ID!, ${ARGUMENTS}) { importFile(commandId: $commandId, ${PASSED}) {
  ${REFUSAL} ... on Imported { summary changesNothing } } }`;
const NOTHING = { summary: 'nothing', changesNothing: true };
const NEXT_YEAR = new Date().getUTCFullYear() + 1;

let server,
  stranger,
  leagues = 0;

beforeAll(async () => {
  server = await startTestServer();
  stranger = await server.client().asMember('Stranger');
});
afterAll(() => server.close());

function importer(client, into) {
  const variables = (file, answers = {}) => ({
    into,
    file: typeof file === 'string' ? { text: file } : { base64: Buffer.from(file).toString('base64') },
    answers: Object.entries(answers).map(([question, choice]) => ({ question, choice })),
  });
  return {
    preview: async (file, answers?) => (await client.query(PREVIEW, variables(file, answers))).importPreview,
    take: (file, answers?, more = {}) => client.send(IMPORT, { ...variables(file, answers), ...more }),
  };
}

let organiser;

/** Team names differ from test to test, so that none is taken for another test's. */
async function newSeason(league = {}) {
  organiser ??= await server.client().asMember('Organiser');
  const created = await must(
    organiser,
    'createLeague',
    { name: `League ${++leagues}`, ...league },
    '... on League { currentSeason { id } }',
  );
  const seasonId = created.currentSeason.id;
  const read = async (fields) =>
    (await organiser.query(`{ season(id: "${seasonId}") { ${fields} } }`)).season;
  return {
    ...importer(organiser, { seasonId }),
    seasonId,
    read,
    rosters: async () =>
      (await read('teams { name captain { name } roster { name } }')).teams.map(describeTeam),
    table: async () =>
      (await read('table { team { name } matchPoints }')).table.map(
        ({ team, matchPoints }) => `${team.name} ${matchPoints}`,
      ),
    async fixtures(fields = '') {
      const { rounds } = await read(
        `rounds { number fixtures { id status home { name } away { name } ${fields} } }`,
      );
      return rounds.flatMap(({ number, fixtures }) =>
        fixtures.map((fixture) => ({
          ...fixture,
          title: `${number} ${fixture.home.name}-${fixture.away.name}`,
        })),
      );
    },
  };
}

function describeTeam({ name, captain, roster }) {
  return `${name}: ${roster.map((player) => player.name + (player.name === captain?.name ? '*' : '')).join(', ')}`;
}

describe('rosters', () => {
  it('puts each player in the right team when an organiser pastes a line for each: its name, then its members', async () => {
    const season = await newSeason();
    const pasted = 'Ashdown Owls, Ada Fenn (c), Bram Holt\nMill Lane Mages, Cleo Marsh, Dev Rao, Edie Shaw\n';
    expect(await season.preview(pasted)).toMatchObject({
      summary: '2 teams and 5 players',
      sections: [
        {
          title: 'New teams',
          lines: [{ title: 'Ashdown Owls', detail: 'Ada Fenn (captain) and Bram Holt.' }, {}],
        },
      ],
    });
    expect(await season.rosters()).toEqual([]);

    const commandId = 'pasted';
    const first = await season.take(pasted, {}, { commandId });
    expect(await season.rosters()).toEqual([
      'Ashdown Owls: Ada Fenn*, Bram Holt',
      'Mill Lane Mages: Cleo Marsh, Dev Rao, Edie Shaw',
    ]);
    expect(await season.take(pasted, {}, { commandId })).toEqual(first);
    expect(await season.take(pasted.toUpperCase())).toEqual(NOTHING);
  });

  it('asks about a name that nearly matches, and stores nothing until it is told', async () => {
    const season = await newSeason();
    await season.take('Team,Player\nFenland Firsts,Zoë Hart');
    const file = 'Team,Player\nFenland Frists,Zoe Hart\nFenland Frists,Ian Pike';
    const { questions, isReady } = await season.preview(file);
    expect(isReady).toBe(false);
    expect(questions.map(({ text }) => text)).toEqual([
      'Row 2, column “Team”: is “Fenland Frists” the same team as “Fenland Firsts”?',
      'Row 2, column “Player”: is “Zoe Hart” the same player as “Zoë Hart”?',
    ]);
    expect(await season.take(file)).toMatchObject({ code: 'question-unanswered' });

    const answers = { [questions[0].id]: questions[0].choices[0].id, [questions[1].id]: 'different' };
    await season.take(file, answers);
    expect(await season.rosters()).toEqual(['Fenland Firsts: Zoë Hart, Zoe Hart, Ian Pike']);
    expect(await season.take(file, answers)).toEqual(NOTHING);
  });

  it('takes all or nothing, and names the cell', async () => {
    const season = await newSeason();
    expect((await season.take(`Team;Player\nLarks;Ann\nKites;${'x'.repeat(61)}`)).message).toBe(
      "Row 3, column “Player”: A player's name can be at most 60 characters long.",
    );
    expect((await season.take(Buffer.from('Team\nÉlan', 'latin1'))).message).toContain('choose “CSV UTF-8”');
    expect(await season.rosters()).toEqual([]);
  });

  it('goes into a club from a workbook, and from there into a season’s divisions', async () => {
    const season = await newSeason();
    const club = await organiser.send(
      'mutation ($commandId: ID!) { createClub(commandId: $commandId, name: "Hill") { ... on Club { id } } }',
    );
    const rows = [
      ['Hill', '=Hill A', 'Ann', 'North'],
      ['Hill', 'Hill B', 'Ann', 'South'],
      ['Dale', 'Dale A', 'Cy', 'South'],
    ];
    const file = await writeSheet(
      { name: 'Teams', headings: ['Club', 'Team', 'Player', 'Division'], rows },
      'xlsx',
    );
    const answers = { 'namesake:hill b:ann': 'same', 'own-teams': 'same' };
    expect(await importer(organiser, { clubId: club.id }).take(file, answers)).toMatchObject({
      summary: '2 teams and 2 players',
    });
    expect((await season.take(file, answers)).message).toContain('how many teams change places');
    expect(await season.take(file, { ...answers, promotion: '1' })).toMatchObject({
      summary: '3 teams and 1 player',
    });
    await season.take('Team,Division\nMoor,West', { promotion: '2' });

    const { divisions } = await season.read(
      'divisions { name plan { promoted relegated } teams { name club { id } roster { id } } }',
    );
    expect(divisions).toMatchObject([
      { name: 'North', plan: { promoted: 0, relegated: 1 }, teams: [{ name: '=Hill A', club }] },
      {
        name: 'South',
        plan: { promoted: 1, relegated: 2 },
        teams: [{ club, roster: divisions[0].teams[0].roster }, { name: 'Dale A' }],
      },
      { name: 'West', plan: { promoted: 2, relegated: 0 } },
    ]);
    const { preview } = await season.read('preview { warnings }');
    expect(preview.warnings[0]).toMatch(/^In 3 teams nobody has an account yet/);
    for (const into of [{ clubId: club.id }, { seasonId: season.seasonId }]) {
      expect(await importer(stranger, into).preview(file)).toMatchObject({ code: 'forbidden' });
    }
  });

  it('makes the clubs that it founds as private as their league', async () => {
    const season = await newSeason();
    const { league } = await season.read('league { id }');
    await organiser.send(
      `mutation ($commandId: ID!) { setLeagueVisibility(commandId: $commandId, leagueId: "${league.id}", visibility: MEMBERS) { __typename } }`,
    );
    await season.take('Moles, Ann, Bo');
    expect(await season.read('teams { club { visibility } }')).toEqual({
      teams: [{ club: { visibility: 'MEMBERS' } }],
    });
  });

  it('leaves alone the roster of a team that the organiser does not run', async () => {
    const season = await newSeason();
    const theirs = await must(
      stranger,
      'createLeague',
      { name: 'Theirs', teams: [{ name: 'Guests' }] },
      '... on League { currentSeason { teams { id invitations { organiserToken } } } }',
    );
    const [{ id: teamId, invitations }] = theirs.currentSeason.teams;
    await must(organiser, 'enterTeam', {
      seasonId: season.seasonId,
      teamId,
      invitationToken: invitations.organiserToken,
    });
    expect((await season.take('Guests, Ann, Bo')).message).toContain(
      'Row 1, column 2: you do not run “Guests”',
    );
  });

  it('lets only a member’s file pass the limit on a request’s size', async () => {
    const { seasonId, preview } = await newSeason();
    const text = `Team,Notes\nHerons,${'x'.repeat(300_000)}`;
    expect(await preview(text)).toMatchObject({ found: '1 team' });
    expect(await preview(text.repeat(17))).toMatchObject({ message: 'It is larger than 5 MB.' });
    const variables = { into: { seasonId }, file: { text } };
    expect((await server.client().post('/graphql', { query: PREVIEW, variables })).status).toBe(413);
    expect(
      (await organiser.post('/graphql', { query: PREVIEW, variables: { ...variables, text } })).status,
    ).toBe(413);
  });
});

describe('fixtures and results', () => {
  it('makes a club’s own list the season’s, with its dates and venues', async () => {
    const season = await newSeason();
    const list = (last) => `Round,Date,Time,Home,Away,Venue\n1,02/03/${NEXT_YEAR},7.30pm,Elm,Fir,The Crown
      2,09/04/${NEXT_YEAR},19:30,Oak,Elm,the crown\n2,,,Fir,Bye,\n3,${last}/${NEXT_YEAR},19:30,Fir,Oak,Library`;
    const [order] = (await season.preview(list('11/05'))).questions;
    expect(order.choices.map(({ label }) => label)).toEqual([
      `2 March ${NEXT_YEAR}`,
      `3 February ${NEXT_YEAR}`,
    ]);
    const answers = { [order.id]: 'day-first' };
    expect(await season.take(list('11/05'), answers)).toMatchObject({
      summary: '3 teams, 3 fixtures and 3 dates',
    });
    expect(await season.take(list('11/05'), answers)).toEqual(NOTHING);
    expect(await season.take(list('18/05'))).toMatchObject({ summary: '1 date' });

    const fixtures = await season.fixtures('date { startsAt venue } duty { team { name } }');
    expect(
      fixtures.map(({ title, status, date, duty }) =>
        [title, status, date.startsAt, date.venue, duty.team.name].join(' '),
      ),
    ).toEqual([
      `1 Elm-Fir SCHEDULED ${NEXT_YEAR}-03-02T19:30:00.000Z The Crown Oak`,
      `2 Oak-Elm SCHEDULED ${NEXT_YEAR}-04-09T18:30:00.000Z The Crown Fir`,
      `3 Fir-Oak SCHEDULED ${NEXT_YEAR}-05-18T18:30:00.000Z Library Elm`,
    ]);
  });

  it('gives a part-played season its table and the rest of its fixtures, and later its champion', async () => {
    const season = await newSeason();
    const played =
      'Date,Home,Away,Score\n3 Sep 2024,Ash,Box,3-1\n3 Sep 2024,Yew,Lime,2-2\n10 Sep 2024,Lime,Ash,1½-2½\n10 Sep 2024,Box,Yew,\n';
    expect(await season.take(played, { 'complete:1': 'add' })).toMatchObject({
      summary: '4 teams, 6 fixtures, 4 dates and 3 results',
    });
    expect(await season.table()).toEqual(['Ash 4', 'Lime 1', 'Yew 1', 'Box 0']);
    expect(await season.take(played)).toEqual(NOTHING);
    const [first, , , missed] = await season.fixtures(
      'boardPoints { home away } boards { id } date { startsAt }',
    );
    expect(first).toMatchObject({ status: 'FINISHED', boardPoints: { home: 3, away: 1 }, boards: [] });
    expect(missed).toMatchObject({ title: '2 Box-Yew', date: { startsAt: null } });

    const rest = 'Home,Away,Score,Forfeit\nYew,Box,3-1,\nAsh,Yew,4-0,\nBox,Lime,,Lime\nAsh,Box,4-0,';
    expect((await season.preview(rest)).sections.at(-1).lines[0].detail).toBe(
      'Round 1: 4–0, in place of 3–1.',
    );
    await season.take(rest);
    expect(await season.table()).toEqual(['Ash 6', 'Yew 3', 'Box 2', 'Lime 1']);
    await eventually(async () =>
      expect(await season.read('champion { name }')).toEqual({ champion: { name: 'Ash' } }),
    );
  });

  it('enters a result board by board, with the players that it names, and leaves changing it to a ruling', async () => {
    const season = await newSeason({ settings: { boardGroups: [{ boards: 2 }] } });
    await season.take('Rooks, Ann, Bo\nCrows, Cy, Di');
    const file =
      'Home,Away,Board,Home player,Away player,Home score,Away score\nRooks,Crows,1,Bo,Cy,410,395\nRooks,Crow,2,,,300,280';
    const answers = { 'team:crow': 'same:crows' };
    await season.take(file, answers);
    const [{ boards }] = await season.fixtures('boards { homePlayers { name } awayPlayers { name } }');
    expect(
      boards.map((board) => [...board.homePlayers, ...board.awayPlayers].map(({ name }) => name)),
    ).toEqual([['Bo', 'Cy'], []]);
    expect(await season.table()).toEqual(['Rooks 2', 'Crows 0']);
    expect(await season.take(file, answers)).toEqual(NOTHING);
    expect((await season.take(file.replace('280', '290'), answers)).message).toBe(
      'Row 3, column “Home score”: Board 2 already has a result. Only a ruling can change it.',
    );
  });

  it('seats a player whose own name has an ampersand', async () => {
    const season = await newSeason({ settings: { boardGroups: [{ boards: 1, playersASide: 2 }] } });
    await season.take('Team,Player\nTerns,A & B\nTerns,Cy\nGulls,Di');
    await season.take('Home,Away,Home players,Score\nTerns,Gulls,Cy & A & B,90-80');
    const [{ boards }] = await season.fixtures('boards { homePlayers { name } }');
    expect(boards).toEqual([{ homePlayers: [{ name: 'Cy' }, { name: 'A & B' }] }]);
  });

  it('gives a Swiss of individuals the file’s pairings, round by round', async () => {
    const season = await newSeason({ template: 'ONE_DAY' });
    await season.take('Name,Club\nAmy,\nBen,\nCat,\nDan,\nEve,');
    const file =
      'Round,Home,Away,Home score,Away score\n1,Amy,Eve,90,80\n1,Ben,Cat,70,75\n2,Dan,Ben,60,50\n2,Eve,Cat,10,20';
    await season.take(file);
    expect((await season.fixtures()).slice(0, 4).map(({ title }) => title)).toEqual([
      '1 Amy-Eve',
      '1 Ben-Cat',
      '2 Dan-Ben',
      '2 Eve-Cat',
    ]);
    expect((await season.read('table { team { name } won }')).table).toContainEqual({
      team: { name: 'Cat' },
      won: 2,
    });
    expect(await season.take(file)).toEqual(NOTHING);
  });

  it('takes a cup’s results as its bracket fills, and stores nothing if one is not in the bracket', async () => {
    const season = await newSeason({ template: 'CUP' });
    await season.take('Team\nOne\nTwo\nThree\nFour');
    const file =
      'Round,Home,Away,Score,Winner\nSemi,One,Four,2-2,Four\nSemi,Two,Three,3-1,\nFinal,Two,Four,1-3,';
    expect((await season.take(file.replace('Two,Four', 'Two,One'))).message).toContain(
      'Row 4, column “Home”: the season has no fixture Two v One.',
    );
    expect(await season.read('status')).toEqual({ status: 'SETTING_UP' });
    await season.take(file);
    await eventually(async () =>
      expect(await season.read('champion { name }')).toEqual({ champion: { name: 'Four' } }),
    );
  });
});
