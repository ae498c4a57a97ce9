import { Database } from '@spellkeeper/database';
import { send } from '../clubs/testing/operations';
import { Games } from '../games/games';
import { ruleOn } from '../games/testing/ruling';
import { setUpLeague } from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { createFriendly, gameAt, gameMutation, loadedDice, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { Threads } from '../threads/threads';
import { Backlog } from './backlog';
import { FairPlay } from './fair-play';

const REVIEW = `query ($id: ID!) { game(id: $id) { review {
  isReady isFailing seats { accuracy achieved possible proved }
  hands { gap missed proved played { points } best { layout points formations { text } } }
  rounds { answer guessers misses { seat rack offered scoring } }
} } }`;
const SOLVE = `query ($input: RollInput!) { solveRoll(input: $input) {
  ... on Refusal { code message } ... on Solution { proved best { layout points } }
} }`;

// The backlog's own lane gets no time on a machine that is busy with other tests.
const AT_ONCE = { lane: 'request' };

let server, ann, bob, stranger;

beforeAll(async () => {
  server = await startTestServer();
  ann = await server.client().asMember('Ann', 'ann@example.org');
  bob = await server.client().asMember('Bob', 'bob@example.org');
  stranger = server.client();
});
afterAll(() => server.close());

const peek = async ({ id }) => (await stranger.query(REVIEW, { id })).game.review;
const reviewOf = (game) =>
  eventually(async () => {
    const review = await peek(game);
    expect(review.isReady).toBe(true);
    return review;
  });
const solve = async (client, dice, more = {}) =>
  (await client.query(SOLVE, { input: { dice, ...more } })).solveRoll;
const loaded = (letters, more = {}) => ({
  wxyzaerds: { hands: 1, ties: 'STAND', diceSet: loadedDice(letters), ...more },
});

async function lay(game, client, text) {
  await game.send(client, 'rollDice');
  expect(await game.send(client, 'submitHand', { layout: { text } })).toHaveProperty('version');
}

async function accuracyOf(player, viewer, last = 20) {
  const { id } = (await player.query('{ viewer { player { id } } }')).viewer.player;
  const query = `query ($id: ID!) { player(id: $id) { accuracy(last: ${last}) { games { gameId percent } } } }`;
  return (await viewer.query(query, { id })).player.accuracy.flatMap(({ games }) => games);
}

async function typedGame(client, ...hands) {
  const table = { players: [{ name: 'Cy' }] };
  const { game } = await createFriendly(client, { wxyzaerds: { hands: hands.length }, table });
  const moves = hands.map((hand) => ({
    type: 'Move',
    by: 0,
    move: { type: 'TypeHand', cobra: 'truth', ...hand },
  }));
  for (const entry of [{ type: 'Start' }, ...moves, { type: 'Confirm', side: 0 }, { type: 'HandIn' }]) {
    const { step } = (await client.query('query ($id: ID!) { game(id: $id) { table { step } } }', game)).game
      .table;
    expect(await client.send(gameMutation('scoreAtTable'), { game: game.id, step, entry })).toHaveProperty(
      'version',
    );
  }
  return game;
}

describe('a review', () => {
  let game, first;

  it('comes only after the game, with each hand’s best layout and each player’s accuracy', async () => {
    game = await startFriendly([ann, bob], loaded('QQQQQQHEX'));
    const [starter, second] = await game.order();
    first = starter;
    await lay(game, first, 'HEX');
    expect(await peek(game)).toBeNull();
    await lay(game, second, '');

    const { hands, seats } = await reviewOf(game);
    const best = { layout: 'HEX', points: 9 };
    expect(hands).toMatchObject([0, 9].map((missed) => ({ missed, best, proved: true })));
    expect(seats.map(({ accuracy }) => accuracy)).toEqual(first === ann ? [100, 0] : [0, 100]);
    expect(await accuracyOf(first, stranger)).toEqual([{ gameId: game.id, percent: 100 }]);
  });

  it('follows rulings, and is the same when rebuilt', async () => {
    const part = `hand-1-seat-${first === ann ? 0 : 1}`;
    await ruleOn(server, game.id, { kind: 'declare-word', part, word: 'HEX', as: 'ordinary' });
    const ruled = await reviewOf(game);
    expect(ruled.hands).toMatchObject([{ best: { points: 6 }, missed: 0 }, { best: { points: 9 } }]);

    await server.running.get(Backlog).rebuild(AT_ONCE);
    expect(await peek(game)).toEqual(ruled);

    await ruleOn(server, game.id, { kind: 'void-game' });
    await reviewOf(game);
    expect(await accuracyOf(first, first)).toEqual([]);
  });

  it('is made unasked from the backlog, and practice is charted for its player alone', async () => {
    const solo = await startFriendly([ann], loaded('QQQQQQHEX'));
    await lay(solo, ann, 'HEX');
    const { pool } = server.running.get(Database);
    await eventually(async () =>
      expect(
        (await pool.query(`SELECT id FROM bullmq.job WHERE id LIKE 'clear-backlog-%'`)).rows,
      ).not.toEqual([]),
    );
    await server.running.get(Backlog).clear(AT_ONCE);
    expect(await accuracyOf(ann, ann)).toEqual([{ gameId: solo.id, percent: 100 }]);
    expect(await accuracyOf(ann, bob)).toEqual([]);
  });

  it('is as private as its game, and so is its point on a chart', async () => {
    const club = await send(bob, 'createClub', { name: 'The Coven' });
    const friendly = await startFriendly([bob, ann], { club: club.id, ...loaded('QQQQQQHEX') });
    for (const client of await friendly.order()) await lay(friendly, client, 'HEX');
    await reviewOf(friendly);
    expect(await accuracyOf(bob, stranger)).toEqual([{ gameId: friendly.id, percent: 100 }]);

    const close = `mutation ($commandId: ID!, $id: ID!) { setClubVisibility(commandId: $commandId, clubId: $id, visibility: MEMBERS) { __typename } }`;
    await bob.send(close, { id: club.id });
    expect(await stranger.query(REVIEW, { id: friendly.id })).toEqual({ game: null });
    expect(await accuracyOf(bob, stranger)).toEqual([]);
    expect(await accuracyOf(bob, ann)).toHaveLength(1);

    // An older game that anyone may see keeps its place on a stranger's chart.
    const { accuracy } = server.running.get(Database).prisma;
    const [latest] = await accuracy.findMany({ where: { game: friendly.id, seat: 0 } });
    await accuracy.create({ data: { ...latest, game: game.id, seat: 2, endedAt: new Date(0), percent: 50 } });
    expect(await accuracyOf(bob, stranger, 1)).toEqual([{ gameId: game.id, percent: 50 }]);
  });

  it('judges a typed-in hand only if its whole roll was typed', async () => {
    const typed = await typedGame(bob, { layout: 'CAT' }, { layout: 'CAT', faces: 'CATHEXQVV' });
    const { hands, seats } = await reviewOf(typed);
    expect(hands).toMatchObject([{ gap: 'ROLL_NOT_RECORDED', best: null }, { gap: null }]);
    expect(hands[1].missed).toBeGreaterThan(0);
    expect(seats).toMatchObject([{ achieved: hands[1].played.points, possible: hands[1].best.points }]);
  });

  it('of Wordplay names the letters that would have scored', async () => {
    const words = await startFriendly([ann], {
      bots: 2,
      wordplay: { turnsAsModerator: 1, puzzlesSetBy: 'HOUSE' },
    });
    const look = `query ($id: ID!) { game(id: $id) { step view { ... on WordplayView { rack rounds { answer } may { throwDie offerLetter } } } } }`;
    for (;;) {
      const { view } = await eventually(async () => {
        const { game } = await ann.query(look, { id: words.id });
        expect(game.view.may.throwDie || game.view.may.offerLetter).toBe(true);
        return game;
      });
      if (view.rounds.length > 0) break;
      await words.send(ann, view.may.throwDie ? 'throwDie' : 'offerLetter', { letter: view.rack.at(-1) });
    }
    await ruleOn(server, words.id, { kind: 'void-game' });
    const [{ answer, guessers, misses }] = (await reviewOf(words)).rounds;
    expect(misses.length).toBeGreaterThan(0);
    expect(guessers.toSorted()).toEqual([0, 1, 2]);
    for (const { seat, rack, offered, scoring } of misses) {
      expect(guessers).toContain(seat);
      expect(scoring).not.toContain(offered);
      expect([...scoring].filter((letter) => rack.includes(letter) && answer.includes(letter))).toEqual([
        ...scoring,
      ]);
    }
  });
});

describe('the solver', () => {
  it('solves a roll for anyone', async () =>
    expect(await solve(stranger, 'sdreazyxw', { keyColours: true })).toEqual({
      proved: true,
      best: { layout: 'WXYZAERDS', points: 113 },
    }));

  it.each([
    ['WAND3', {}, 'not-a-die'],
    ['A'.repeat(19), {}, 'too-many-dice'],
    ['WAND', { houseRules: { shortestWord: 1 } }, 'bad-option'],
  ])('refuses %s', async (dice, more, code) =>
    expect(await solve(stranger, dice, more)).toMatchObject({ code }),
  );

  it('takes only a few rolls at once', async () => {
    const asked = [...'abcdefgh'].map(
      (alias) => `${alias}: solveRoll(input: { dice: "HEX" }) { ... on Refusal { code } }`,
    );
    const answers = Object.values(await bob.query(`{ ${asked.join(' ')} }`));
    expect(answers.filter(({ code }) => code === 'solver-busy')).toHaveLength(4);
  });

  it('counts the rolls of those who are signed out by their address', async () => {
    async function solveFrom(address) {
      const response = await fetch(`${stranger.url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-forwarded-for': address },
        body: JSON.stringify({ query: SOLVE, variables: { input: { dice: 'Q' } } }),
      });
      return (await response.json()).data.solveRoll;
    }
    for (let roll = 0; roll < 30; roll++) expect(await solveFrom('192.0.2.1')).toHaveProperty('proved');
    expect(await solveFrom('192.0.2.1')).toMatchObject({ code: 'too-many-rolls' });
    expect(await solveFrom('192.0.2.2')).toHaveProperty('proved');
  });
});

describe('while people are playing a hand', () => {
  const LIVE = 'WANDOGSET';
  let game, earlier, cheat;

  beforeAll(async () => {
    cheat = await server.client().asGuest();
    earlier = await typedGame(cheat, { layout: '', faces: LIVE });
    await reviewOf(earlier);
    game = await startFriendly([ann, bob], loaded(LIVE, { hands: 2 }));
    await game.send((await game.order())[0], 'rollDice');
  });

  it('the solver is closed to them', async () =>
    expect(await solve(bob, 'HEX')).toMatchObject({ code: 'game-in-progress' }));

  it.each(['tesgodnaw', 'WANDOGS', 'WANDOGS?Q', 'WANDOGSETQQQQ'])('nobody can solve %s', async (dice) =>
    expect(await solve(stranger, dice)).toMatchObject({ code: 'roll-in-play' }),
  );

  it('others can solve other dice, and read an earlier review of the same ones', async () => {
    expect(await solve(stranger, 'WANDOGIII')).toMatchObject({ proved: true });
    expect((await peek(earlier)).hands).toMatchObject([{ gap: null }]);
  });

  it('a friendly that is left for a week bars only its players and its very dice', async () => {
    const { id } = (await bob.query('{ viewer { player { id } } }')).viewer.player;
    const barTo = async (actor, letters, days) => {
      const dice = [...letters].map((face) => ({ face }));
      const bar = await server.running
        .get(FairPlay)
        .barToSolving(actor, dice, Date.now() + days * 86_400_000);
      return bar?.refusal.code;
    };
    expect(await barTo(null, 'WANDOGSEQ', 6)).toBe('roll-in-play');
    expect(await barTo(null, 'WANDOGSEQ', 8)).toBeUndefined();
    expect(await barTo(null, 'TESGODNAW', 8)).toBe('roll-in-play');
    expect(await barTo({ playerIds: [id] }, 'HEX', 8)).toBe('game-in-progress');

    const table = { players: [{ name: 'Di' }, { name: 'Ed' }] };
    const left = (await createFriendly(cheat, { wxyzaerds: { hands: 1 }, table })).game;
    await cheat.send(gameMutation('scoreAtTable'), { game: left.id, step: 0, entry: { type: 'Start' } });
    const { seats } = (
      await cheat.query('query ($id: ID!) { game(id: $id) { seats { player { id } } } }', left)
    ).game;
    const seated = { playerIds: [seats[0].player.id] };
    expect(await barTo(seated, 'HEX', 0)).toBe('game-in-progress');
    expect(await barTo(seated, 'HEX', 2)).toBeUndefined();
  });

  it('a top bot with a copy of the dice plays as a novice', async () => {
    const copy = await startFriendly([cheat], { bots: 1, botLevel: 'ARCHMAGE', ...loaded(LIVE) });
    await eventually(async () => expect((await copy.read()).turn.seats).toEqual([0]));
    await lay(copy, cheat, '');
    await eventually(async () => expect((await copy.read()).status).toBe('FINISHED'));
    const { hands } = await reviewOf(copy);
    expect(hands).toMatchObject(Array(2).fill({ gap: 'ROLL_IN_PLAY', best: null }));
    const scored = Math.max(...hands.map(({ played }) => played.points));
    expect(scored).toBeLessThan((await peek(earlier)).hands[0].best.points);
  });

  it('a copy that is typed in has no best layout until the hand is over', async () => {
    const copy = await typedGame(cheat, { layout: '', faces: LIVE });
    expect((await reviewOf(copy)).hands).toMatchObject([{ gap: 'ROLL_IN_PLAY', best: null, missed: null }]);
    await game.send((await game.order())[0], 'submitHand', { layout: { text: '' } });
    expect((await peek(copy)).hands).toMatchObject([{ gap: null }]);
    expect(await solve(stranger, LIVE)).toMatchObject({ proved: true });
    await game.send(bob, 'resign');
    expect(await solve(bob, 'HEX')).toMatchObject({ proved: true });
  });
});

describe('while a league board is being played', () => {
  let board, mover, everyone, dice;

  beforeAll(async () => {
    const organiser = await server.client().asMember('Olga');
    const administrator = await server.client().asMember('Ida');
    const token = new URL(server.running.setupLink).searchParams.get('token');
    const claim = `mutation { claimAdministrator(token: "${token}") { __typename } }`;
    expect(await administrator.send(claim)).not.toEqual({ __typename: 'Refusal' });
    const league = await setUpLeague({ organiser, A1: ann, B1: bob }, 'AB', { boards: 1, hands: 1 });
    await league.start();
    board = gameAt((await league.seat(1)).boards[0].game.id, [ann, bob]);
    for (const player of [ann, bob]) await board.join(player);
    const { turn, viewer } = await board.read(ann);
    mover = turn.seats.includes(viewer.seat) ? ann : bob;
    everyone = [ann, bob, stranger, organiser, administrator];
    await board.send(mover, 'rollDice');
    dice = (await board.read()).view.hand.roll.dice.map(({ face }) => face).join('');
  });

  it('nobody has its review or its dice solved, not even the organiser or an administrator', async () => {
    const codes = [];
    for (const client of everyone) {
      expect(await client.query(REVIEW, { id: board.id })).toEqual({ game: { review: null } });
      codes.push((await solve(client, dice)).code);
    }
    expect(codes).toEqual([...Array(2).fill('game-in-progress'), ...Array(3).fill('roll-in-play')]);
  });

  it('a solve reads only the games that have changed since the last', async () => {
    const folds = jest.spyOn(server.running.get(Games), 'whole');
    const lists = jest.spyOn(server.running.get(Games), 'playing');
    await solve(stranger, dice);
    expect(folds.mock.calls.map(([{ id }]) => id)).not.toContain(board.id);

    await board.send(mover, 'submitHand', { layout: { text: '' } });
    expect(await solve(stranger, dice)).toHaveProperty('best');
    expect(await peek(board)).toBeNull();
    expect(lists).not.toHaveBeenCalled();
    jest.restoreAllMocks();
  });

  it('the solver and the review open when it ends', async () => {
    await board.send(mover, 'resign');
    expect(await solve(mover, dice)).toHaveProperty('best');
    expect((await reviewOf(board)).hands).toMatchObject([{ gap: null }]);
  });
});

describe('a bot', () => {
  it('is of the level that was chosen, and says so', async () => {
    const { game } = await createFriendly(ann, { people: 2, bots: 2, botLevel: 'ADEPT' });
    const add =
      'mutation ($commandId: ID!, $game: ID!) { addBot(commandId: $commandId, game: $game, level: ARCHMAGE) { __typename } }';
    await ann.send(add, { game: game.id });
    const { seats } = (
      await ann.query('query ($id: ID!) { game(id: $id) { seats { player { name botLevel } } } }', game)
    ).game;
    expect(seats.map(({ player }) => player)).toEqual([
      { name: 'Ann', botLevel: null },
      { name: 'Archmage Hob', botLevel: 'ARCHMAGE' },
      { name: 'Adept Cinder', botLevel: 'ADEPT' },
      { name: 'Adept Quillon', botLevel: 'ADEPT' },
    ]);
  });

  // Last, since the threads do not start again.
  it('plays on when it cannot search, and the review says that it is failing', async () => {
    await server.running.get(Threads).onApplicationShutdown();
    const created = await createFriendly(ann, {
      people: 1,
      bots: 1,
      botLevel: 'ARCHMAGE',
      ...loaded('QQQQQQHEX'),
    });
    const game = gameAt(created.game.id, [ann]);
    await game.join(ann);
    await eventually(async () => expect((await game.read()).turn.seats).toEqual([0]));
    await lay(game, ann, '');
    await eventually(async () => expect((await game.read()).status).toBe('FINISHED'));
    expect((await game.read()).view.sheet).toContainEqual({ seat: 1, points: 9, timedOut: false });
    await eventually(async () => expect(await peek(game)).toMatchObject({ isReady: false, isFailing: true }));
  });
});
