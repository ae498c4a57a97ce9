import { JobQueue } from '../jobs/job-queue';
import { must, send, setUpLeague, signUp } from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { gameAt } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

let server, cast, organiser;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 B1 C1 D1 E1');
  ({ organiser } = cast);
});
afterAll(() => server.close());

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const fromNow = (ms: number) => new Date(Date.now() + ms).toISOString();
const TODAY = Date.now();
const calendarFrom = (days: number) => ({
  timeZone: 'UTC',
  firstDay: new Date(TODAY + days * DAY).toISOString().slice(0, 10),
});

const FIXTURE = `id status date { startsAt venue setBy } dateProposal { viewerCanAgree } duty { team { name } moderator { name } }
  attendance { checkInClosesAt teams { isCheckedIn isAbsent viewerCanCheckIn } } boards { status }`;

/** In a league of three, the first fixture is B against C, and team A moderates it. */
async function datedLeague(teams = 'ABC', calendar = {}) {
  const league = await setUpLeague(cast, teams, { boards: 1 });
  await must(organiser, 'setCalendar', {
    seasonId: league.seasonId,
    calendar: { ...calendarFrom(10), ...calendar },
  });
  await league.start();
  const fixture = (number: number, expected = {}, client = organiser) =>
    eventually(async () => {
      const { fixture } = await league.read(client, `fixture(number: ${number}) { ${FIXTURE} }`);
      expect(fixture).toMatchObject(expected);
      return fixture;
    });
  const tasks = (name: string, expected: string[]) =>
    eventually(async () => {
      const { viewer } = await cast[name].query('{ viewer { calendarTasks { kind fixture { id } } } }');
      const own = viewer.calendarTasks.filter(({ fixture }) => fixture.id.startsWith(league.seasonId));
      expect(own.map(({ kind }) => kind)).toEqual(expected);
    });
  return { league, fixture, tasks, fixtureId: (await fixture(1)).id };
}

it('previews a calendar’s dates and clashes for the organiser alone, and stores nothing', async () => {
  const league = await setUpLeague(cast, 'ABCD');
  const calendar = {
    ...calendarFrom(10),
    timeZone: 'Asia/Tokyo',
    venues: [{ name: ' The  Inn' }],
    venue: 'The Inn ',
  };
  const preview = async (client, changes = {}) => {
    const text = `query ($id: ID!, $calendar: CalendarInput) { previewCalendar(seasonId: $id, calendar: $calendar) {
      ... on Refusal { code } ... on CalendarPreview { timetable { rounds { firstStart } clashes { venue fixtures } } } } }`;
    return (await client.query(text, { id: league.seasonId, calendar: { ...calendar, ...changes } }))
      .previewCalendar;
  };
  const { rounds, clashes } = (await preview(organiser)).timetable;
  expect(rounds.map(({ firstStart }) => firstStart)).toEqual(
    [10, 17, 24].map((days) => `${calendarFrom(days).firstDay}T10:30:00.000Z`),
  );
  expect(clashes[0]).toEqual({ venue: 'The Inn', fixtures: ['A v D', 'B v C'] });
  expect(await preview(cast.A1)).toEqual({ code: 'forbidden' });
  expect(await preview(organiser, { timeZone: 'Nowhere' })).toEqual({ code: 'bad-calendar' });
  expect(await league.read(organiser, 'status calendar { time }')).toEqual({
    status: 'SETTING_UP',
    calendar: null,
  });
});

it('opens a round by its alarm, reminds, takes check-ins, and tells the Moderator who did not come', async () => {
  const { league, fixture, fixtureId, tasks } = await datedLeague('ABC', { graceMinutes: 1 });
  const moveTo = (ms: number) =>
    must(organiser, 'rescheduleFixture', { fixtureId, move: { startsAt: fromNow(ms) } });
  await fixture(1, { status: 'SCHEDULED' });
  expect(await league.read(organiser, 'currentRound { number }')).toEqual({ currentRound: { number: 1 } });
  await moveTo(3 * DAY + 1_500);
  await fixture(1, { status: 'AWAITING_LINE_UPS' });
  await must(organiser, 'closeLineUps', { fixtureId });
  await moveTo(2 * HOUR);
  await tasks('B1', ['REMINDER']);
  await fixture(1, { status: 'AWAITING_START', boards: [] });
  expect(await send(cast.B1, 'checkIn', { fixtureId, side: 'HOME' })).toMatchObject({
    code: 'check-in-not-open',
  });

  await moveTo(-58_000);
  await tasks('B1', ['CHECK_IN']);
  expect(await send(cast.B1, 'checkIn', { fixtureId, side: 'AWAY' })).toMatchObject({ code: 'forbidden' });
  await must(cast.B1, 'checkIn', { fixtureId, side: 'HOME' });
  await tasks('A1', ['DEAL_WITH_ABSENCE']);
  const teams = [
    { isCheckedIn: true, isAbsent: false },
    { isAbsent: true, viewerCanCheckIn: true },
  ];
  await fixture(1, { attendance: { teams }, boards: [{ status: 'WAITING' }] }, cast.C1);
});

it('tells the organiser and the captains of a sheet that is not handed in by the play-by date', async () => {
  const { league, fixture, fixtureId, tasks } = await datedLeague('AB', {
    ...calendarFrom(1),
    playByDays: 1,
  });
  await must(organiser, 'rescheduleFixture', { fixtureId, move: { startsAt: fromNow(60_000) } });
  await fixture(1, { status: 'AWAITING_LINE_UPS' });
  await must(organiser, 'closeLineUps', { fixtureId });
  const { boards } = await league.fixture(1, { boards: [{ status: 'WAITING' }] });
  const game = gameAt(boards[0].game.id, [organiser]);
  await game.send(organiser, 'sendToTable');
  await game.send(organiser, 'takeScoring');
  await game.send(organiser, 'scoreAtTable', { step: 0, entry: { type: 'Start' } });
  await fixture(1, { boards: [{ status: 'PLAYING' }] });
  await tasks('organiser', []);

  const later = jest.spyOn(Date, 'now').mockReturnValue(TODAY + 4 * DAY);
  try {
    await tasks('organiser', ['CHASE_SHEET']);
    await tasks('A1', ['CHASE_SHEET']);
    await server.running.get(JobQueue).recreateJobs();
    for (const client of [organiser, cast.A1, cast.B1]) {
      await eventually(async () => {
        const { viewer } = await client.query('{ viewer { notices { nodes { kind path } } } }');
        expect(viewer.notices.nodes).toContainEqual({
          kind: 'LATE_SHEET',
          path: expect.stringMatching(/fixtures\/1#boards$/),
        });
      });
    }
  } finally {
    later.mockRestore();
  }
});

it('moves a fixture once the other captain, and nobody else, agrees', async () => {
  const { fixture, fixtureId, tasks } = await datedLeague();
  const move = { startsAt: fromNow(13 * DAY) };
  const { previewFixtureMove } = await cast.B1.query(
    'query ($fixtureId: ID!, $move: MoveInput!) { previewFixtureMove(fixtureId: $fixtureId, move: $move) { ... on SeasonEffects { dates { home after { startsAt } } } } }',
    { fixtureId, move },
  );
  expect(previewFixtureMove.dates).toEqual([{ home: 'B', after: move }]);
  for (const [name, command] of [
    ['A1', 'proposeDate'],
    ['B1', 'rescheduleFixture'],
  ] as const) {
    expect(await send(cast[name], command, { fixtureId, move })).toMatchObject({ code: 'forbidden' });
  }
  await must(cast.B1, 'proposeDate', { fixtureId, move });
  await tasks('C1', ['ANSWER_PROPOSAL']);
  for (const name of ['B1', 'organiser'])
    expect(await send(cast[name], 'agreeDate', { fixtureId, move })).toMatchObject({ code: 'forbidden' });
  await must(cast.C1, 'agreeDate', { fixtureId, move });
  await fixture(1, { date: { ...move, setBy: 'CAPTAINS' }, dateProposal: null });

  await must(organiser, 'rescheduleFixture', { fixtureId, move: {} });
  await tasks('B1', ['FIND_DATE']);
  const zoneless = { fixtureId, move: { startsAt: '2031-01-07T19:30' } };
  await expect(send(organiser, 'rescheduleFixture', zoneless)).rejects.toThrow('with Z or an offset');
});

it('passes a duty on when its Moderator is away, and keeps those days private', async () => {
  const { league, fixture } = await datedLeague('ABC', calendarFrom(2));
  const { seasonId } = league;
  const away = { from: fromNow(0), until: fromNow(4 * DAY) };
  await fixture(1, { duty: { moderator: { name: 'A1' } } });
  expect(
    await send(cast.B1, 'noteAway', { seasonId, away: { ...away, playerId: league.ids.A1 } }),
  ).toMatchObject({ code: 'forbidden' });
  await must(cast.A1, 'noteAway', { seasonId, away });
  await fixture(1, { duty: { moderator: { name: 'A2' } } });
  const seenBy = async (name) => (await league.read(cast[name], 'away { from until }')).away;
  expect(await Promise.all(['A1', 'organiser', 'A2'].map(seenBy))).toEqual([[away], [away], []]);
});

it('swaps two duties once both of their holders agree', async () => {
  const { league, fixture, tasks } = await datedLeague('ABCDE');
  const { rounds } = await league.read(
    organiser,
    'rounds { fixtures { id duty { team { name } } swapChoices { id number duty { team { name } } } } }',
  );
  const one = rounds.flatMap(({ fixtures }) => fixtures).find(({ swapChoices }) => swapChoices.length > 0);
  const [other] = one.swapChoices;
  const [asks, asked] = [one, other].map(({ duty }) => `${duty.team.name}1`);
  const swap = { fixtureId: one.id, otherFixtureId: other.id };
  for (const [name, command] of [
    [asked, 'proposeSwap'],
    [asks, 'swapDuties'],
  ] as const) {
    expect(await send(cast[name], command, swap)).toMatchObject({ code: 'forbidden' });
  }
  await must(cast[asks], 'proposeSwap', swap);
  await tasks(asked, ['ANSWER_SWAP']);
  expect(await send(cast[asks], 'agreeSwap', swap)).toMatchObject({ code: 'forbidden' });
  await must(cast[asked], 'agreeSwap', swap);
  await fixture(other.number, { duty: one.duty });
});
