import fc from 'fast-check';
import { switchClocks } from './clock';
import { seatOf } from './summary';
import { table } from './testing/race';

const perHand = () => table({ clock: { per: 'hand', seconds: 60 } }).started();
const CHECK = { type: 'CheckClock' };
const ask = (seats) => ({ type: 'Ask', seats });

it('refuses a move for a step that has passed', () => {
  const game = table().started();
  game.move(0);
  game.move(1);
  expect(game.move(0, { type: 'Throw' }, 0)).toBe('stale-move');
});

it('gives someone who has come to hold two seats the one that is awaited', () => {
  const game = table().started();
  const seats = () => [['ann', 'bob'], ['ann'], ['cat']].map((players) => seatOf(game.game.summary, players));
  expect(seats()).toEqual([0, 0, null]);
  game.move(0);
  expect(seats()).toEqual([1, 0, null]);
});

it('tells of scores that change in mid-turn, and leaves the deadline where it was', () => {
  const game = perHand();
  game.move(0);
  game.now = 30_000;
  game.move('moderator', { type: 'Annul' });
  expect(game.game.summary).toMatchObject({ scores: [0, 0], turn: { seats: [1], deadline: 60_000 } });
});

it('has the house take its own turn, and no other', () => {
  const game = perHand();
  expect(game.send({ type: 'TakeHouseTurn' })).toEqual([]);
  game.move(0, { type: 'Appeal' });
  expect(game.turn).toMatchObject({ kind: 'house', deadline: null });
  expect(game.send({ type: 'TakeHouseTurn' })).toEqual(['Settled', 'TurnBegan']);
});

describe('clocks', () => {
  it('never run out in a game that has none', () => {
    const game = table().started();
    game.now = 1e12;
    expect(game.send(CHECK)).toEqual([]);
  });

  it('give each hand its time afresh, and end it at the deadline', () => {
    const game = perHand();
    game.now = 50_000;
    game.move(0);
    game.now = 109_999;
    expect(game.send(CHECK)).toEqual([]);
    game.now = 110_000;
    expect(game.move(1)).toBe('out-of-time');
    expect(game.send(CHECK)).toEqual(['Threw', 'TurnBegan']);
    expect(game.turn.deadline).toBe(170_000);
  });

  it('give a turn the time that it asks for, unless a hand has more or the time is for the game', () => {
    const deadlineWith = (clock) => {
      const { summary } = table({ clock }).game;
      return switchClocks(summary, { kind: 'play', name: 'think', seats: [0], leastSeconds: 120 }, 0)
        .deadline;
    };
    expect(deadlineWith({ per: 'hand', seconds: 10 })).toBe(120_000);
    expect(deadlineWith({ per: 'hand', seconds: 180 })).toBe(180_000);
    expect(deadlineWith({ per: 'game', seconds: 60 })).toBe(60_000);
  });

  it('charge each player for their own turns when the time is for the game', () => {
    const game = table({ clock: { per: 'game', seconds: 60 } }).started();
    game.now = 45_000;
    game.move(0);
    game.now = 55_000;
    game.move(1);
    expect(game.game.summary.timeLeft).toEqual([15_000, 50_000]);
    expect(game.turn.deadline).toBe(70_000);
  });

  it('stand still for a decision, for two minutes in all, and then go on', () => {
    const game = perHand();
    game.now = 20_000;
    game.move(0, ask([0, 1]));
    game.now = 100_000;
    game.move(0, ask([1]));
    expect(game.turn).toMatchObject({ kind: 'decision', seats: [1], deadline: 140_000 });
    game.now = 140_000;
    game.send(CHECK);
    expect(game.turn).toMatchObject({ kind: 'play', deadline: 180_000 });
  });

  it.each([null, { per: 'hand', seconds: 3_600 }, { per: 'game', seconds: 86_400 }])(
    'allow a day for a decision in a slow game (%j)',
    (clock) => {
      const game = table({ clock }).started();
      game.move(0, ask([1]));
      expect(game.turn.deadline).toBe(86_400_000);
    },
  );

  it('give downtime back once, before any move is judged', () => {
    const game = perHand();
    game.outages = [{ from: 10_000, to: 500_000 }];
    game.now = 500_000;
    expect(game.send(CHECK)).toEqual(['ClockRestored']);
    expect(game.send(CHECK)).toEqual([]);
    expect(game.turn.deadline).toBe(550_000);
    game.outages.push({ from: 510_000, to: 900_000 });
    game.now = 910_000;
    expect(game.move(0)).toEqual(['ClockRestored', 'Threw', 'TurnBegan']);
  });

  it('let nobody keep the time that a clock set back has given them', () => {
    const game = table({ clock: { per: 'game', seconds: 60 } }).started();
    game.now = -3_600_000;
    game.move(0);
    expect(game.game.summary.timeLeft).toEqual([60_000, 60_000]);
  });

  it('run out after exactly their time of the server being up, whenever they are checked', () => {
    const spans = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 30_000 }), fc.integer({ min: 1, max: 1e6 }), fc.boolean()),
    );
    fc.assert(
      fc.property(spans, (stretches) => {
        const game = perHand();
        let up = 0;
        for (const [upMs, downMs, checked] of stretches) {
          up += upMs;
          game.outages.push({ from: game.now + upMs, to: (game.now += upMs + downMs) });
          if (checked && game.game.play.throws === 0) game.send(CHECK);
        }
        game.send(CHECK);
        expect(game.game.play.throws > 0).toBe(up >= 60_000);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
