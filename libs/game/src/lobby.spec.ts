import { commitTo, createChance } from '@spellkeeper/chance';
import { awaitedPlayers } from './summary';
import { evolve, table, valueOf } from './testing/race';

it('starts once every seat is taken and every person is ready', () => {
  const game = table({ players: ['ann', null, 'bot'] });
  expect(awaitedPlayers(game.game.summary)).toEqual(['ann']);
  expect(game.join('ann')).toEqual(['PlayerReady']);
  expect(game.move(0)).toBe('game-not-started');
  expect(game.join('bob')).toEqual(['SeatTaken', 'PlayerReady', 'GameStarted', 'TurnBegan']);
  expect(game.join('cat')).toBe('game-full');
});

it('takes one random value from a player, and no second', () => {
  const game = table();
  expect(game.join('ann', 'short')).toBe('bad-random-value');
  game.join('ann');
  expect(game.join('ann', valueOf('x'))).toBe('already-joined');
});

it('lets a player give up a seat, and their value with it, until the game starts', () => {
  const game = table({ players: ['ann', null] });
  game.join('bob');
  expect(game.send({ type: 'LeaveGame', seat: 1 })).toEqual(['SeatLeft']);
  expect(game.join('ann')).toEqual(['PlayerReady']);
  expect(game.join('cat')).toContain('GameStarted');
  expect(game.game.summary.seats[1]).toMatchObject({ player: 'cat', value: valueOf('cat') });
  expect(game.send({ type: 'LeaveGame', seat: 1 })).toBe('game-started');
});

it('gives an empty seat to a bot', () => {
  const game = table({ players: ['ann', null] });
  expect(game.send({ type: 'AddBot', player: 'bot' })).toEqual(['SeatTaken']);
  expect(game.send({ type: 'AddBot', player: 'bot-2' })).toBe('game-full');
  game.join('ann');
  game.move(0);
  expect(game.events.filter(({ type }) => type === 'TurnBegan').map(({ botAwaited }) => botAwaited)).toEqual([
    false,
    true,
  ]);
});

it('refuses too few seats, too many, and one person in two', () => {
  expect(table({ players: ['ann'] }).created).toBe('wrong-number-of-players');
  expect(table({ players: ['ann', null, null, null] }).created).toBe('wrong-number-of-players');
  expect(table({ players: ['ann', 'ann'] }).created).toBe('seated-twice');
});

it('starts with absentees, who can play but add no value afterwards', () => {
  expect(table({ players: ['ann', null] }).send({ type: 'StartGame' })).toBe('seat-empty');
  const game = table();
  expect(game.send({ type: 'StartGame' })).toBe('nobody-ready');
  game.join('bob');
  expect(game.send({ type: 'StartGame' })).toEqual(['GameStarted', 'TurnBegan']);
  expect(game.send({ type: 'StartGame' })).toBe('game-started');
  expect(game.join('ann')).toBe('already-joined');
  expect(game.move(0)).toEqual(['Threw', 'TurnBegan']);
});

it('can be cancelled only before it starts', () => {
  expect(table().started().send({ type: 'CancelGame' })).toBe('game-started');
  const game = table();
  game.send({ type: 'CancelGame' });
  expect(game.join('ann')).toBe('game-cancelled');
});

it('commits to its seed first, reveals it last, and lets anyone recompute the draws', () => {
  const game = table({ seed: 'the secret' }).started();
  for (const seat of [0, 1, 0]) game.move(seat);
  expect(JSON.stringify([game.events, game.game.summary])).not.toContain('the secret');
  expect(game.move(1)).toEqual(['Threw', 'GameEnded']);

  const { seed } = game.events.at(-1);
  expect(commitTo(seed)).toBe(game.events[0].commitment);
  const chance = createChance(seed, [valueOf('ann'), valueOf('bob')]);
  expect(game.events.filter(({ type }) => type === 'Threw').map(({ pips }) => pips)).toEqual(
    [0, 1, 2, 3].map((n) => 1 + chance.below(`throw-${n}`, 1_000_000)),
  );
  expect(game.move(0)).toBe('game-over');
});

it('will not fold a game whose rules it does not have', () => {
  expect(() => evolve(null, { ...table().events[0], rulesVersion: 2 })).toThrow(
    'version 2 of the rules of race',
  );
});
