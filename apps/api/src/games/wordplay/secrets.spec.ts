import { Database } from '@spellkeeper/database';
import { canonicalJson, digestBody } from '@spellkeeper/digest';
import { wordplay } from '@spellkeeper/wordplay';
import { symbols } from 'pino';
import { setUpLeague, signUp } from '../../leagues/testing/league-script';
import { log } from '../../server/log';
import { gameMutation } from '../../testing/friendly';
import { startTestServer } from '../../testing/test-server';
import { Games } from '../games';
import { ruleOn } from '../testing/ruling';
import { startRehearsed } from './testing/rehearsal';
import { transcriptOf } from './testing/transcript';
import { findTwins } from './testing/twins';

let server, venue, people;

beforeAll(async () => {
  server = await startTestServer();
  const cast = await signUp(() => server.client(), 'A1 B1 C1');
  const league = await setUpLeague(cast, 'ABC', { boards: 1 });
  await league.start();
  const fixture = await league.seat(1);
  const administrator = await server.client().asMember('Ida');
  const token = new URL(server.running.setupLink).searchParams.get('token');
  await administrator.query(`mutation { claimAdministrator(token: "${token}") { __typename } }`);
  expect(await administrator.query('{ viewer { isAdministrator } }')).toEqual({
    viewer: { isAdministrator: true },
  });

  const moderator = cast[fixture.duty.moderator.name];
  venue = { server, moderator, board: { season: league.seasonId, fixture: fixture.id, number: 1 } };
  const spectator = await server.client().asGuest();
  people = { spectator, stranger: server.client(), administrator, organiser: cast.organiser, moderator };
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.close());

// Most of the schema lies beyond these types. A guesser and the administrator ask for all of it here, and the
// organiser and the fixture's Moderator in board-secrets.spec.ts.
const LEAGUE_SIDE = ['Season', 'League', 'Fixture', 'Club', 'Team'];

/** `who` is a seat, or one of `people`. */
async function twinTranscripts(who, puzzlesSetBy = 'players') {
  const viewer = typeof who === 'number' || who === 'moderator' ? who : null;
  const [one, other] = findTwins(viewer, puzzlesSetBy);
  const passedOver = who === 2 || who === 'administrator' ? [] : LEAGUE_SIDE;
  return [
    await transcriptOf(venue, one, people[who] ?? who, passedOver),
    await transcriptOf(venue, other, people[who] ?? who, passedOver),
  ];
}

describe('two games that differ only in what a viewer may not know look the same', () => {
  it.each([
    ['the round’s Moderator', 0, 'players'],
    ['the first guesser', 1, 'players'],
    ['the other guesser', 2, 'players'],
    ['a spectator', 'spectator', 'players'],
    ['someone signed out', 'stranger', 'players'],
    ['an administrator', 'administrator', 'players'],
    ['the organiser', 'organiser', 'moderator'],
    ['the fixture’s Moderator', 'moderator', 'players'],
    ['the fixture’s Moderator, who set the puzzle', 'moderator', 'moderator'],
    ['a guesser of a house puzzle', 1, 'house'],
  ])('to %s', async (_, who, puzzlesSetBy) => {
    const [one, other] = await twinTranscripts(who, puzzlesSetBy);
    expect(one).toEqual(other);
    expect(JSON.stringify(one.queries)).toMatch(/"type":"PuzzleSet".*"WordplayRound"/);
  });

  it('unless the filter of events is broken', async () => {
    jest.spyOn(wordplay, 'mayRead').mockImplementation((_, event) => event.type === 'TilesDrawn');
    const [one, other] = await twinTranscripts(1);
    for (const way of ['queries', 'updates', 'receipts']) expect(one[way]).not.toEqual(other[way]);
  });

  it('or that of the view', async () => {
    const { view } = wordplay;
    jest
      .spyOn(wordplay, 'view')
      .mockImplementation((state, viewer) => ({ ...view(state, viewer), answer: state.secrets.answer }));
    const [one, other] = await twinTranscripts('stranger');
    for (const way of ['queries', 'updates']) expect(one[way]).not.toEqual(other[way]);
  });
});

describe('a puzzle', () => {
  const QUIZ = { category: 'Things', text: 'Quiz Night' };
  const start = () => startRehearsed(server, venue.board, findTwins(null, 'players')[0]);

  it('is committed to by a salted digest, which anyone can check once its round has ended', async () => {
    const { game, clients } = await start();
    const seen = async () => {
      const query = `{ game(id: "${game.id}") { events { nodes { type body salt bodyDigest } } } }`;
      return (await people.stranger.query(query)).game.events.nodes.find(({ type }) => type === 'PuzzleSet');
    };
    await game.send(clients[0], 'setPuzzle', QUIZ);
    const sealed = await seen();
    expect(sealed).toMatchObject({ body: null, salt: null });

    await ruleOn(server, game.id, { kind: 'void-part', part: 'round-1' });
    const { body, salt } = await seen();
    expect(body.answer).toBe('QUIZ NIGHT');
    expect(digestBody(canonicalJson(body), salt)).toBe(sealed.bodyDigest);
    expect(digestBody(canonicalJson(body), null)).not.toBe(sealed.bodyDigest);
  });

  it('is stored in its event alone, like each rack: in no read model and no job', async () => {
    const { game, clients } = await start();
    const { pool } = server.running.get(Database);
    await game.send(clients[0], 'setPuzzle', QUIZ);
    await server.running.get(Games).load(game.id);
    const { racks } = (await server.running.get(Games).fold(game.id)).game.play.secrets;
    const { rows: tables } = await pool.query(
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'bullmq')`,
    );
    const holding = [];
    for (const { name } of tables) {
      const pattern = `QUIZ NIGHT|Quiz Night|\\m(${racks[1]}|${racks[2]})\\M`;
      if ((await pool.query(`SELECT FROM ${name} t WHERE t::text ~ $1`, [pattern])).rowCount > 0)
        holding.push(name);
    }
    expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(['bullmq.job', 'public."Game"']));
    expect(holding).toEqual(['public."Event"']);
  });

  it('stays out of the log when its command is malformed, or the database turns it down', async () => {
    const { game, clients } = await start();
    const { pool } = server.running.get(Database);
    const lines = [];
    jest.spyOn(log[symbols.streamSym], 'write').mockImplementation((line) => lines.push(line));
    const variables = { commandId: 'quiz', game: game.id, step: (await game.read()).step, ...QUIZ };
    const send = (changes) => clients[0].request(gameMutation('setPuzzle'), { ...variables, ...changes });

    await send({ text: [QUIZ.text] });
    await send({ text: `${QUIZ.text} 2` });
    await pool.query(`ALTER TABLE "Event" ADD CONSTRAINT broken CHECK ("type" <> 'PuzzleSet') NOT VALID`);
    const failed = await send({});
    await pool.query('ALTER TABLE "Event" DROP CONSTRAINT broken');

    expect(failed.errors[0].extensions.code).toBe('INTERNAL_SERVER_ERROR');
    expect(lines.join()).toContain('broken');
    expect(lines.join()).not.toMatch(/quiz night/i);
  });
});
