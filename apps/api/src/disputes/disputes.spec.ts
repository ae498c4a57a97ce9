import { randomUUID } from 'node:crypto';
import { accept } from '@spellkeeper/decider';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { seasonStream } from '../leagues/streams';
import { follow, must, setUpLeague, signUp } from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { gameAt, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { ask, offered, preview, queueOf, readDispute, rule, standingOf, stepOf } from './testing/operations';
import { forfeit, ONE_HAND, playTitleRace, playWords, RACE_CAST } from './testing/title-race';

let server, cast;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), `${RACE_CAST} D1 E1 deputy`);
});
afterAll(() => server.close());

const reverse = (disputeId: string, ruling: number) => ({ disputeId, remedy: { kind: 'REVERSE', ruling } });
const head = () => server.running.get(Ledger).head();

/** Settings that no organiser could choose, so that deadlines pass within a test. */
function hurry({ seasonId }, changes: object) {
  const header = { id: randomUUID(), name: 'Hurry', sender: 'test' };
  return server.running
    .get(Ledger)
    .execute(header, seasonStream, seasonId, ({ settings }) =>
      accept({ type: 'SettingsChanged', settings: { ...settings, ...changes } }),
    );
}

describe('a Wizard Word that won the title', () => {
  let league, fixture, game, disputeId, ordinary;
  const playOffs = async () =>
    (await league.read()).rounds.flatMap(({ fixtures }) => fixtures).filter(({ isPlayOff }) => isPlayOff);
  const champion = (expected) =>
    eventually(async () => expect((await league.read()).champion).toEqual(expected));

  beforeAll(async () => ({ league, fixture, game } = await playTitleRace(cast)));

  it('is disputed by a player, with a reason, and answered by the other side', async () => {
    const subject = { gameId: game, step: await stepOf(cast.C1, game, 'HEX') };
    const refused = await Promise.all([
      ask(cast.B1, 'raiseDispute', { subject }),
      ask(cast.C1, 'raiseDispute', { subject, reason: ' ' }),
      ask(cast.C1, 'raiseDispute', { subject: { gameId: game, step: 999 } }),
      ask(cast.C1, 'raiseDispute', { subject: { gameId: game, part: 'no' } }),
      ask(cast.C1, 'raiseDispute', { subject: { gameId: 'no' } }),
    ]);
    expect(refused.map(({ code }) => code)).toEqual([
      'forbidden',
      'text-missing',
      'no-such-step',
      'no-such-part',
      'no-such-docket',
    ]);

    const raised = await ask(cast.C1, 'raiseDispute', { subject, reason: 'A hex is a nut.' });
    disputeId = raised.id;
    expect(raised).toMatchObject({
      subject: { name: 'Board 1, A1’s hand 1' },
      hearing: { level: 'MODERATOR' },
      offers: [],
    });
    const queues = await Promise.all(
      ['A1', 'B1', 'C1', 'organiser', 'D1'].map((name) => queueOf(cast[name])),
    );
    expect(queues.map(({ disputes }) => disputes.map(({ viewerTask }) => viewerTask))).toEqual([
      ['ANSWER'],
      ['RULE'],
      [null],
      [null],
      [],
    ]);
    expect(
      (await ask(cast.A1, 'answerDispute', { disputeId, answer: 'It is a curse.' })).story,
    ).toMatchObject([
      { summary: 'C1 raised the dispute.', words: 'A hex is a nut.' },
      { summary: 'A1 answered.', words: 'It is a curse.' },
    ]);
    expect(await standingOf(cast.A1, fixture)).toMatchObject({ isProvisional: true, openDisputes: 1 });
  });

  it('is previewed from the hand up to the play-off, for the Moderator alone, storing nothing', async () => {
    const { offers } = await readDispute(cast.B1, disputeId);
    ordinary = {
      disputeId,
      remedy: offers.find(({ label }) => label === 'Declare HEX an ordinary word').remedy,
    };
    const before = await head();
    expect(await preview(cast.B1, ordinary)).toMatchObject({
      order: 'In A1’s hand 1, HEX is an ordinary word.',
      parts: [{ name: 'A1, hand 1', before: 9, after: 6 }],
      notes: ['The game is won by C1, where it was won by A1.', 'Board 1 goes to C, 8–6.'],
      fixture: { before: { home: 0, away: 1 }, after: { home: 1, away: 0 } },
      season: { playOffs: [{ isCalled: true, decides: 'TITLE' }] },
    });
    const refused = await Promise.all([
      preview(cast.C1, ordinary),
      preview(server.client(), ordinary),
      preview(cast.B1, { disputeId, remedy: { ...ordinary.remedy, part: 'another' } }),
      preview(cast.B1, { disputeId, remedy: { kind: 'PLAY_BOARD' } }),
    ]);
    expect(refused.map(({ code }) => code)).toEqual([
      'own-team',
      'signed-out',
      'wrong-remedy',
      'wrong-remedy',
    ]);
    expect(await preview(cast.B1, { disputeId, remedy: { kind: 'VOID_PART' } })).toMatchObject({
      message: 'That kind of ruling needs “part”.',
    });
    expect(await head()).toBe(before);
  });

  it('is not ruled on if that would no longer do what the preview showed', async () => {
    const { digest } = await preview(cast.B1, ordinary);
    const subject = { gameId: game, part: ordinary.remedy.part };
    const remedy = { ...(await offered(cast.organiser, subject, 'Adjust A1’s points')), points: 10 };
    const { dispute } = await rule(cast.organiser, { subject, remedy });
    expect(await ask(cast.B1, 'makeRuling', { ruling: ordinary, expecting: digest })).toMatchObject({
      code: 'effects-changed',
    });
    await league.fixture(3, { outcome: { revision: 2 } });
    await rule(cast.organiser, reverse(dispute.id, 1));
    await league.fixture(3, { outcome: { revision: 3 } });
  });

  it('makes a play-off when ruled ordinary, once however often that is sent', async () => {
    const sent = {
      ruling: ordinary,
      expecting: (await preview(cast.B1, ordinary)).digest,
      commandId: randomUUID(),
    };
    const ruled = await ask(cast.B1, 'makeRuling', sent);
    expect(ruled.story.at(-1).summary).toBe('B1, as Moderator, made ruling 3.');
    expect(await ask(cast.B1, 'makeRuling', sent)).toEqual(ruled);
    await champion(null);
    expect(await playOffs()).toHaveLength(3);
  });

  it('cancels the play-off when that is reversed on appeal, and stops the game that had begun', async () => {
    const { id, boards } = await league.seat(4);
    const begun = gameAt(boards[0].game.id, [cast.A1]);
    for (const { name } of [...boards[0].homePlayers, ...boards[0].awayPlayers]) await begun.join(cast[name]);
    expect(await begun.read()).toMatchObject({ status: 'PLAYING' });

    expect(await ask(cast.A1, 'appealRuling', { disputeId })).toMatchObject({ status: 'APPEALED' });
    const { dispute } = await cast.organiser.query(`{ dispute(id: "${disputeId}") { offers { label } } }`);
    expect(dispute.offers[0].label).toBe('Dismiss the appeal, and let the ruling stand');
    expect(await preview(cast.B1, reverse(disputeId, 3))).toMatchObject({ code: 'own-ruling' });
    const { effects } = await rule(cast.organiser, reverse(disputeId, 3));
    expect(effects.season.playOffs).toMatchObject([{ isCalled: false, decides: 'TITLE' }]);
    await champion({ name: 'A' });
    await eventually(async () =>
      expect(await begun.read()).toMatchObject({ status: 'CANCELLED', turn: null }),
    );
    const { fixture: cancelled } = await cast.A1.query('query ($id: ID!) { fixture(id: $id) { status } }', {
      id,
    });
    expect(cancelled.status).toBe('CANCELLED');
  });

  it('brings a new play-off when it is made again, by a deputy', async () => {
    const naming = { leagueId: league.id, playerId: league.ids.deputy };
    expect(await preview(cast.deputy, ordinary)).toMatchObject({ code: 'forbidden' });
    expect(await ask(cast.deputy, 'nameDeputy', naming)).toMatchObject({ code: 'forbidden' });
    expect(await ask(cast.organiser, 'nameDeputy', { ...naming, playerId: 'bot-1' })).toMatchObject({
      code: 'no-such-member',
    });
    await ask(cast.organiser, 'nameDeputy', naming);
    await rule(cast.deputy, ordinary);
    await champion(null);
    expect((await playOffs()).filter(({ counts }) => counts).map(({ number }) => number)).toEqual([7, 8, 9]);
    await ask(cast.organiser, 'removeDeputy', naming);
    expect(await preview(cast.deputy, reverse(disputeId, 5))).toMatchObject({ code: 'forbidden' });
  });

  it('is final once both captains confirm the result, and reads the same after a rebuild', async () => {
    const { outcome } = await league.fixture(3);
    const confirming = { fixtureId: fixture, revision: outcome.revision };
    expect((await queueOf(cast.A1)).resultsToConfirm).toContainEqual({ id: fixture });
    await ask(cast.A1, 'confirmResult', confirming);
    expect((await queueOf(cast.A1)).resultsToConfirm).not.toContainEqual({ id: fixture });
    await ask(cast.C1, 'confirmResult', confirming);
    const read = () => Promise.all([standingOf(cast.A1, fixture), queueOf(cast.A1)]);
    const before = await read();
    expect(before[0]).toMatchObject({ isProvisional: false, openDisputes: 0 });
    expect(await ask(cast.C1, 'raiseDispute', { subject: { gameId: game } })).toMatchObject({
      code: 'result-final',
    });
    await server.running.get(Projections).rebuild();
    expect(await read()).toEqual(before);
  });
});

// woogles-io/liwords#762
it('recomputes every later table when a score from three rounds ago is corrected, and tells open pages', async () => {
  const league = await setUpLeague(cast, 'ABCDE', { boards: 1 });
  await league.start();
  for (let place = 1; place <= 8; place++)
    await forfeit(league, place, (await league.fixture(place)).away.name);
  const first = await league.fixture(1);
  await ask(cast.organiser, 'closeResult', { fixtureId: first.id, revision: 1, reason: 'Nobody came.' });
  expect((await standingOf(cast.A1, first.id)).docket.result.final).toEqual({
    summary: 'organiser closed it.',
    reason: 'Nobody came.',
  });
  const points = async () =>
    (await league.read(cast.A1, 'rounds { table { team { name } matchPoints } }')).rounds
      .slice(0, 4)
      .map(({ table }) => table.find(({ team }) => team.name === first.away.name).matchPoints);
  const before = await points();
  const page = follow(cast.D1, league.seasonId, (await league.read()).position);

  const remedy = { kind: 'SET_RESULT', verdict: 'AWAY', home: 210, away: 340 };
  const subject = { boardId: `${first.id}-1` };
  expect(await preview(cast.organiser, { subject, remedy: { ...remedy, home: 999 } })).toMatchObject({
    code: 'scores-disagree',
  });
  await rule(cast.organiser, { subject, remedy });
  for await (const { data } of page) {
    if (
      data.seasonChanged.changes.some(
        ({ event, fixtureId }) => event === 'ResultRecorded' && fixtureId === first.id,
      )
    )
      break;
  }
  expect(await points()).toEqual(before.map((total) => total + 2));
  expect(await standingOf(cast.A1, first.id)).toMatchObject({ isProvisional: true });
});

// lichess-org/lila#6766
it('overturns a loss that the clock awarded, after the dispute has gone up to the organiser by itself', async () => {
  const league = await setUpLeague(cast, 'ABC', { ...ONE_HAND, clock: { per: 'GAME', seconds: 5 } });
  await hurry(league, { rulingWindowSeconds: 1 });
  await league.start();
  const { boards } = await league.seat(1);
  const game = gameAt(boards[0].game.id, [cast.B1]);
  for (const name of ['B1', 'C1']) await game.join(cast[name]);
  const { seats, turn } = await game.read();
  const [first, second] = [turn.seats[0], 1 - turn.seats[0]].map((seat) => seats[seat].player.name);
  const { id: disputeId } = await ask(cast[second], 'raiseDispute', {
    subject: { gameId: game.id },
    reason: 'A power cut.',
  });
  await game.send(cast[first], 'rollDice');
  await game.send(cast[first], 'submitHand', { layout: { text: '' } });

  await league.fixture(1, { status: 'FINISHED' });
  const { story, offers } = await readDispute(cast.organiser, disputeId);
  expect(story[1].summary).toBe('The Moderator did not rule in time, so it went to the organiser.');
  expect((await queueOf(cast.organiser)).disputes).toContainEqual({ id: disputeId, viewerTask: 'RULE' });
  expect(await readDispute(cast.A1, disputeId)).toMatchObject({ viewerCapacity: null });
  const { remedy } = offers.find(({ label }) => label === `Overturn the loss recorded against ${second}`);
  await rule(cast.organiser, { disputeId, remedy });
  await league.fixture(1, { boardPoints: { home: 0.5, away: 0.5 }, outcome: { winner: null, revision: 2 } });
});

it('makes a result final by a job, when its time has passed', async () => {
  const league = await setUpLeague(cast, 'AB', { boards: 1 });
  await hurry(league, { disputeWindowSeconds: 1 });
  await league.start();
  const { id } = await forfeit(league, 1, 'A');
  await eventually(async () => expect(await standingOf(cast.A1, id)).toMatchObject({ isProvisional: false }));
});

it('takes a dispute of a result that was imported as totals to a ruling, which no import can undo', async () => {
  const league = await setUpLeague(cast, 'AB', { boards: 4 });
  await league.start();
  const { id } = await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  const subject = { fixtureId: id };
  const importTotals = () =>
    cast.organiser.send(
      `mutation ($commandId: ID!, $into: ImportDestination!, $file: FileInput!) {
        importFile(commandId: $commandId, into: $into, file: $file) { ... on Refusal { message } } }`,
      {
        into: { seasonId: league.seasonId },
        file: { text: 'Round,Home,Away,Home score,Away score\n1,A,B,3,1' },
      },
    );
  expect(await ask(cast.B1, 'raiseDispute', { subject })).toMatchObject({ code: 'no-totals' });
  expect(await importTotals()).toEqual({});
  const raised = await ask(cast.B1, 'raiseDispute', { subject });
  expect(raised.subject.name).toBe('The result');

  const win = await offered(cast.organiser, subject, 'Correct the result to a win for B');
  const totals = (homeBoardPoints: number, awayBoardPoints: number) => ({
    disputeId: raised.id,
    remedy: { ...win, homeBoardPoints, awayBoardPoints },
  });
  expect(await preview(cast.organiser, totals(3, 1))).toMatchObject({ code: 'scores-disagree' });
  expect(await preview(cast.organiser, totals(1, 4))).toMatchObject({ code: 'bad-score' });
  expect((await rule(cast.organiser, totals(1.5, 2.5))).effects).toMatchObject({
    order: 'The fixture goes to B, 2½–1½.',
    fixture: { before: { home: 3, away: 1 }, after: { home: 1.5, away: 2.5 } },
  });
  await eventually(async () => expect((await league.read()).champion).toEqual({ name: 'B' }));
  expect((await importTotals()).message).toContain('only a ruling can change them');

  await rule(cast.organiser, reverse(raised.id, 1));
  await league.fixture(1, { outcome: { winner: 'HOME' }, boardPoints: { home: 3, away: 1 } });
});

it('has a board that was forfeited for an empty seat played after all, and can take that back', async () => {
  const league = await setUpLeague(cast, 'AB', ONE_HAND);
  await league.start();
  const { lineUps } = await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  await must(cast.A1, 'handInLineUp', {
    lineUpId: lineUps.find(({ team }) => team.name === 'A').id,
    boards: [[]],
  });
  const { id } = await league.seat(1);
  const raised = await ask(cast.A1, 'raiseDispute', { subject: { boardId: `${id}-1` } });
  await league.fixture(1, { status: 'FINISHED' });

  const { effects } = await rule(cast.organiser, { disputeId: raised.id, remedy: { kind: 'PLAY_BOARD' } });
  expect(effects.notes).toEqual([
    'Board 1 gets a new game: A1 v B1.',
    'The fixture has no result until that has been played.',
  ]);
  const { boards } = await league.fixture(1, { outcome: null, boards: [{ status: 'WAITING' }] });
  await playWords(cast, boards[0].game.id, { A1: 'HEX', B1: 'DOWN' });
  await league.fixture(1, { outcome: { winner: 'HOME' } });

  await rule(cast.organiser, reverse(raised.id, 1));
  await league.fixture(1, {
    outcome: { winner: 'AWAY' },
    boards: [{ status: 'FORFEITED', homePlayers: [] }],
  });
  expect(await cast.A1.query('query ($id: ID!) { game(id: $id) { voided } }', boards[0].game)).toEqual({
    game: { voided: true },
  });
});

it('restores a void game over a result entered since, but not once a later ruling has decided its board', async () => {
  const league = await setUpLeague(cast, 'AB', ONE_HAND);
  await league.start();
  const { id, boards } = await league.seat(1);
  const gameId = boards[0].game.id;
  await playWords(cast, gameId, { A1: 'HEX', B1: 'DOWN' });
  async function voidAndEnter() {
    await league.fixture(1, { outcome: { winner: 'HOME' }, boards: [{ game: { id: gameId } }] });
    const { dispute } = await rule(cast.organiser, { subject: { gameId }, remedy: { kind: 'VOID_GAME' } });
    await league.fixture(1, { outcome: null, boards: [{ status: 'WAITING' }] });
    const mishap = { results: [{ board: 1, home: 10, away: 20 }] };
    await must(cast.organiser, 'recordFixtureMishap', { fixtureId: id, mishap });
    await league.fixture(1, { outcome: { winner: 'AWAY' } });
    return reverse(dispute.id, dispute.story.at(-1).ruling.number);
  }
  await rule(cast.organiser, await voidAndEnter());

  const reversal = await voidAndEnter();
  const remedy = { kind: 'SET_RESULT', verdict: 'DOUBLE_FORFEIT' };
  await rule(cast.organiser, { subject: { boardId: `${id}-1` }, remedy });
  expect(await preview(cast.organiser, reversal)).toMatchObject({ code: 'board-moved-on' });
});

it('lets the players of a friendly agree a ruling', async () => {
  const { id: gameId, pass, read } = await startFriendly([cast.A1, cast.B1]);
  await pass();
  const raised = await ask(cast.A1, 'raiseDispute', { subject: { gameId } });
  const disputeId = raised.id;
  const remedy = await offered(cast.A1, { gameId }, 'Void the game');
  expect(await preview(cast.C1, { disputeId, remedy })).toMatchObject({ code: 'forbidden' });
  const { effects, dispute } = await rule(cast.A1, { disputeId, remedy });
  expect(effects).toMatchObject({
    notes: ['The game stops, and is void. It cannot be played on, even if this ruling is reversed.'],
    season: null,
  });
  expect(dispute.proposal).toMatchObject({ awaited: [{ name: 'B1' }] });
  expect(await read()).toMatchObject({ status: 'PLAYING' });

  expect((await queueOf(cast.B1)).disputes).toContainEqual({ id: disputeId, viewerTask: 'AGREE' });
  const agreed = await ask(cast.B1, 'answerProposal', {
    disputeId,
    proposal: 1,
    agrees: true,
    expecting: effects.digest,
  });
  expect(agreed.story.at(-1)).toMatchObject({
    summary: 'A1 and B1 agreed ruling 1.',
    order: 'The game is void.',
  });
  expect(await read()).toMatchObject({ status: 'FINISHED' });
  await rule(cast.B1, reverse(disputeId, 1));
  expect((await queueOf(cast.A1)).disputes).toContainEqual({ id: disputeId, viewerTask: 'AGREE' });
});
