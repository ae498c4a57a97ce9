import { CommandBus } from '@nestjs/cqrs';
import { newId } from '../ledger/new-id';
import { SYSTEM } from '../policy/actor';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';
import { SeasonCommand } from './commands/season-command';
import { Standings } from './standings';
import { must, send, setUpLeague, signUp, type LeagueScript } from './testing/league-script';

let server, cast, organiser;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 B1 C1 D1');
  ({ organiser } = cast);
});
afterAll(() => server.close());

const PAIR = 'id number status home { id name } away { id name }';
const pairs = (fixtures) => fixtures.map(({ home, away }) => home.name + away.name);
const until = (league: LeagueScript, fields: string, expected: object, client = organiser) =>
  eventually(async () => {
    const season = await league.read(client, fields);
    expect(season).toMatchObject(expected);
    return season;
  });

/** Sends a season what its fixture would, on being decided or corrected. */
async function result({ seasonId }: LeagueScript, fixture: number, verdict: 'home' | 'away', revision = 1) {
  const boardPoints = { home: 0, away: 0, [verdict]: 1 };
  const result = { verdict, boardPoints, gamePoints: boardPoints, byPlayOffBoard: false };
  const request = { type: 'RecordResult', fixture, revision, result } as const;
  for (const step of [request, { type: 'AdvanceSeason', after: fixture } as const]) {
    const command = new SeasonCommand({ actor: SYSTEM, commandId: newId() }, seasonId, step);
    expect(await server.running.get(CommandBus).execute(command)).toMatchObject({ ok: true });
  }
}

it('has the rulebook’s cup and one-day event as templates', async () => {
  const fields =
    'boards individual disputeWindowSeconds rulingWindowSeconds boardGroups { length } divisions { stages { format rounds } }';
  const { cup, day } = await organiser.query(
    `{ cup: defaultSeasonSettings(template: CUP) { ${fields} } day: defaultSeasonSettings(template: ONE_DAY) { ${fields} } }`,
  );
  expect(cup).toEqual({
    ...{ boards: 4, individual: false, disputeWindowSeconds: 172_800, rulingWindowSeconds: 259_200 },
    boardGroups: [{ length: 27 }],
    divisions: [{ stages: [{ format: 'KNOCKOUT', rounds: null }] }],
  });
  expect(day).toEqual({
    ...{ boards: 1, individual: true, disputeWindowSeconds: 600, rulingWindowSeconds: 600 },
    boardGroups: [{ length: 9 }],
    divisions: [{ stages: [{ format: 'SWISS', rounds: 5 }] }],
  });
});

it.each([
  [{ stages: [{ format: 'KNOCKOUT', rounds: 3 }] }, 'A knockout stage has no "rounds".'],
  [{ divisions: [{ name: 'One' }, { name: 'one' }] }, 'Each division needs a name of its own.'],
  [{ divisions: Array(500).fill({}) }, 'A season has from 1 to 20 divisions.'],
])('refuses a format that cannot be played: %#', async (settings, message) => {
  expect(await send(organiser, 'createLeague', { name: 'Odd', settings })).toMatchObject({ message });
});

it('seats individuals with no line-ups, as soon as both have joined', async () => {
  const { A1 } = cast;
  const league = await setUpLeague({ organiser, A1 }, 'AB', { boards: 1, individual: true });
  await league.start();
  await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  await must(cast.B1, 'joinTeam', { token: league.tokens.B });
  await league.fixture(1, {
    boards: [{ status: 'WAITING', homePlayers: [{ name: 'A1' }], awayPlayers: [{ name: 'B1' }] }],
  });
});

async function divisionsHeldFor(client, { seasonId }): Promise<number[]> {
  const { viewer } = await client.query('{ viewer { heldDivisions { season { id } division { number } } } }');
  return viewer.heldDivisions.flatMap(({ season, division }) =>
    season.id === seasonId ? division.number : [],
  );
}

function organiserIsTold(title: string) {
  return eventually(async () => {
    const { viewer } = await organiser.query('{ viewer { notices { nodes { kind title } } } }');
    expect(viewer.notices.nodes).toContainEqual({ kind: 'HELD_UP', title });
  });
}

it('holds a Swiss round, takes changes by hand before and after it opens, and logs them', async () => {
  const league = await setUpLeague(cast, 'ABCD', {
    boards: 1,
    stages: [{ format: 'SWISS', rounds: 2, holdRounds: true }],
  });
  const { seasonId } = league;
  const ROUND = `division { pairableRound { number isHeld isPairedByHand rematches { number } fixtures { ${PAIR} } } }`;
  const round = async (expected: object) =>
    (await until(league, ROUND, { division: { pairableRound: expected } })).division.pairableRound;
  const swap = (round: number, one, other, client = organiser) =>
    send(client, 'swapPairings', { seasonId, round, oneTeamId: one.id, otherTeamId: other.id });
  await league.start();

  const [first, second] = (await round({ isHeld: true })).fixtures;
  expect(await divisionsHeldFor(organiser, league)).toEqual([1]);
  await organiserIsTold('Round 1 waits for you to open it');
  expect(await divisionsHeldFor(cast.A1, league)).toEqual([]);
  expect(await swap(1, first.away, second.home, cast.A1)).toMatchObject({ code: 'forbidden' });
  expect(await swap(1, first.away, second.home)).toEqual({});
  await must(organiser, 'openRound', { seasonId, round: 1 });
  expect(await divisionsHeldFor(organiser, league)).toEqual([]);
  const open = { status: 'AWAITING_LINE_UPS' };
  await round({ isPairedByHand: true, fixtures: [{ ...open, home: first.home, away: second.home }, open] });
  expect(await swap(1, first.home, second.home)).toEqual({});
  const { fixtures } = await round({ fixtures: [open, { ...open, home: second.home, away: first.home }] });
  expect((await league.changes()).filter(({ event }) => event === 'PairingsChanged')).toHaveLength(2);

  for (const { number } of fixtures) await result(league, number, 'home');
  await round({ number: 2, isHeld: true, rematches: [] });
  await swap(2, fixtures[0].away, fixtures[1].home);
  await round({ rematches: [{}, {}] });
  await must(organiser, 'pairRoundAgain', { seasonId, round: 2 });
  await round({ number: 2, isPairedByHand: false, rematches: [] });
});

it('puts the right team in a final, or shows the organiser both ways on once it has been played', async () => {
  const league = await setUpLeague(cast, 'ABCD', { boards: 1, stages: [{ format: 'KNOCKOUT' }] });
  const BRACKET = `stage { bracket { name slots { fixture { ${PAIR} } } } }`;
  const final = (home: string) =>
    until(league, BRACKET, {
      stage: {
        bracket: [
          { name: 'Semi-finals' },
          { slots: [{ fixture: { status: 'AWAITING_LINE_UPS', home: { name: home } } }] },
        ],
      },
    });
  await league.start();
  await result(league, 1, 'home');
  await result(league, 2, 'home');
  await final('A');
  await result(league, 1, 'away', 2);
  await final('D');
  await until(league, 'fixture(number: 3) { status }', { fixture: { status: 'CANCELLED' } });
  await result(league, 4, 'home');
  await until(league, 'champion { name }', { champion: { name: 'D' } });

  await result(league, 1, 'home', 3);
  const EFFECTS = '... on Refusal { code } ... on SeasonEffects { notes fixtures { change home away } }';
  const CHOICE = `status division { choice { id atStake { ${PAIR} } keep: effects(way: KEEP) { ${EFFECTS} } replay: effects(way: REPLAY) { ${EFFECTS} } } }`;
  const { choice } = (await until(league, CHOICE, { status: 'RUNNING' })).division;
  expect(pairs(choice.atStake)).toEqual(['DB']);
  await eventually(async () => expect(await divisionsHeldFor(organiser, league)).toEqual([1]));
  expect(choice.keep).toEqual({ notes: ['The season ends with D as champion.'], fixtures: [] });
  expect(choice.replay.fixtures).toEqual([
    { change: 'REMOVED', home: 'D', away: 'B' },
    { change: 'ADDED', home: 'A', away: 'B' },
  ]);
  await until(league, CHOICE, { division: { choice: { keep: { code: 'forbidden' } } } }, cast.A1);
  await organiserIsTold('Choose the way on in Test League');
  await must(organiser, 'chooseWayOn', { seasonId: league.seasonId, choiceId: choice.id, way: 'REPLAY' });
  await final('A');
});

it('promotes and relegates into the next season, and warns if a correction then says otherwise', async () => {
  const divisions = [{ name: 'Premier', relegated: 1 }, { promoted: 1 }];
  const league = await setUpLeague(cast, 'ABCD', { boards: 1, divisions });
  const teamIds = (await league.read(organiser, 'teams(skip: 2) { id }')).teams.map(({ id }) => id);
  await must(organiser, 'placeTeams', { seasonId: league.seasonId, division: 2, teamIds });
  const firstDay = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await must(organiser, 'setCalendar', {
    seasonId: league.seasonId,
    calendar: { timeZone: 'UTC', firstDay },
  });
  await league.start();
  await result(league, 1, 'home');
  await result(league, 2, 'away');
  await until(league, 'status', { status: 'ENDED' });
  const stored = await server.running.get(Standings).of(league.seasonId);
  expect(stored.standings.map(({ table, team }) => `${table}: ${team}`)).toEqual([
    'Premier: A',
    'Premier: B',
    'Division 2: D',
    'Division 2: C',
  ]);

  const next = await must(
    organiser,
    'addSeason',
    { leagueId: league.id },
    '... on Season { divisions { teams { name } } }',
  );
  expect(next.divisions.map(({ teams }) => teams.map(({ name }) => name).join(''))).toEqual(['AD', 'BC']);
  await result(league, 2, 'home', 2);
  const warnings = [
    'The last season had dates and this one has none, so its first round would open at once.',
    'D is in Premier, but the last season’s results put it in Division 2.',
    'C is in Division 2, but the last season’s results put it in Premier.',
  ];
  await until(league, 'league { currentSeason { preview { warnings } } }', {
    league: { currentSeason: { preview: { warnings } } },
  });
});
