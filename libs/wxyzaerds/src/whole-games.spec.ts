import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import { wordListOf } from '@spellkeeper/lexicon';
import fc from 'fast-check';
import { ALL_DICE, ALPHABET, laidDiceOf, SCRABBLE_VALUES, scoreHand, wxyzaerds } from '.';
import { wxyzaerdsEvents, wxyzaerdsOptions } from './schema';

const { decide, evolve, turn, view, result, step } = wxyzaerds;

// Any three letters are a Wizard Word if they begin with A to F, a word if with G to P, and otherwise need a claim.
const triples = (firsts) =>
  wordListOf([...firsts].flatMap((a) => [...ALPHABET].flatMap((b) => [...ALPHABET].map((c) => a + b + c))));
const wordLists = { wizardWords: triples('ABCDEF'), dictionary: triples('GHIJKLMNOP') };

const games = fc.record({
  seed: fc.string(),
  sides: fc.oneof(
    fc.integer({ min: 1, max: 12 }).map((seats) => [...Array(seats).keys()]),
    fc.constantFrom([0], [0, 1], [0, 1, 0, 1], [0, 1, 2, 0, 1, 2]),
  ),
  options: fc.record({
    hands: fc.integer({ min: 1, max: 7 }),
    startingPool: fc.shuffledSubarray([...ALL_DICE], { minLength: 9, maxLength: 9 }),
    poolGrows: fc.boolean(),
    letterReroll: fc.constantFrom('up-to', 'exactly'),
    shortestWord: fc.constantFrom(2, 3),
    letterValues: fc.constantFrom('dice-set', 'scrabble', 'two-dice', { ...SCRABBLE_VALUES, E: 0 }),
    claims: fc.boolean(),
    moderated: fc.boolean(),
    ties: fc.constantFrom('play-off', 'play-off', 'stand'),
  }),
  // In a hundred commands. Players who always pass make the ties that reach lots.
  habits: fc.record({
    passes: fc.constantFrom(10, 90, 100),
    timeOuts: fc.constantFrom(0, 5, 40),
    resignations: fc.constantFrom(0, 0, 3),
  }),
});

function randomSubmission({ hand, may, ...table }, random, passes) {
  const dice = random.shuffle(hand.roll.dice).slice(0, 3);
  const word = dice.map(({ face }) => (face === '?' ? 'E' : face)).join('');
  const layout = dice.map(({ die, face }, column) => ({
    die,
    row: 4,
    column,
    letter: face === '?' ? 'E' : null,
  }));
  const score = scoreHand(table, hand.roll, layout, wordLists);
  if (random.below(100) < passes || (!score.ok && !may.claim)) return { layout: [], claim: null };
  return { layout, claim: score.ok ? null : { word, as: random.pick(['word', 'wizard-word']) } };
}

/** Every kind of move that a seat's view offers. */
function offeredMoves(seen, random, { passes }) {
  const { may, pool } = seen;
  const { fewest, most } = may.rerollLetters ?? {};
  return [
    may.roll && { type: 'Roll' },
    may.rerollCobra && { type: 'RerollCobra' },
    most && {
      type: 'RerollLetters',
      dice: random.shuffle(pool).slice(0, fewest + random.below(most - fewest + 1)),
    },
    may.submit && { type: 'SubmitHand', ...randomSubmission(seen, random, passes) },
    may.answerClaim && { type: 'AnswerClaim', accept: random.below(8) > 0 },
    may.withdrawClaim && { type: 'WithdrawClaim' },
  ].filter(Boolean);
}

function legalCommand(state, random, habits) {
  const views = state.players.map((_, seat) => view(state, seat));
  if (random.below(100) < habits.resignations)
    return { type: 'Resign', seat: random.pick(views.filter(({ may }) => may.resign)).seat };
  const { kind } = turn(state);
  if (kind === 'house') return { type: 'Proceed' };
  if (random.below(100) < habits.timeOuts) return { type: 'RunOutOfTime' };
  const moves = views.flatMap((seen) =>
    offeredMoves(seen, random, habits).map((move) => ({ by: seen.seat, move })),
  );
  if (kind === 'decision' && state.options.moderated)
    moves.push({ by: 'moderator', move: { type: 'AnswerClaim', accept: random.below(2) > 0 } });
  return { type: 'Move', ...random.pick(moves) };
}

function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function playOut({ seed, sides, options, habits }) {
  const choices = createChance(seed, ['choices']);
  let choice = 0;
  const random = {
    below: (size) => choices.below(`${choice++}`, size),
    pick: (items) => choices.pick(`${choice++}`, items),
    shuffle: (items) => choices.shuffle(`${choice++}`, items),
  };
  const dice = createChance(seed);
  const draws = [];
  const chance = { pick: (name, items) => draws.push(name) && dice.pick(name, items) };

  const first = wxyzaerds.initial({ options: wxyzaerdsOptions.parse(options), sides });
  // A hand takes at most a roll, two re-rolls, a claim, an answer from everyone and a second layout.
  const mostCommands = (options.hands + 10) * sides.length * (sides.length + 6) + 30;
  const played = { first, state: first, events: [], draws, steps: [] };
  for (let count = 0; count < mostCommands && !result(played.state); count++) {
    const command = count === 0 ? { type: 'Begin' } : legalCommand(played.state, random, habits);
    const decision = decide(freeze(played.state), command, { chance, wordLists });
    if (!decision.ok)
      throw new Error(`${JSON.stringify(command)} was offered, but: ${decision.refusal.message}`);
    played.events.push(...decision.events);
    played.state = fold(evolve, played.state, decision.events);
    played.steps.push(step(played.state));
  }
  return played;
}

describe('any legal sequence of commands', () => {
  let played;
  beforeAll(() => {
    played = fc.sample(games, { seed: 27, numRuns: 150 }).map(playOut);
  });

  it('ends the game, with its winners first and those who left last', () => {
    for (const { state } of played) {
      const { winners, sides } = result(state);
      const stayed = sides.filter(({ left }) => !left);
      expect(turn(state)).toBeNull();
      expect(winners).toEqual(
        [...sides.keys()].filter((side) => sides[side].rank === 1 && !sides[side].left),
      );
      if (state.options.ties === 'play-off') expect(winners).toHaveLength(Math.min(1, stayed.length));
      for (const side of winners)
        expect(sides[side].score).toBe(Math.max(...stayed.map(({ score }) => score)));
      for (const { rank, left } of sides) expect(rank > stayed.length).toBe(left);
    }
  });

  it('folds to the same state again, from events that went through JSON and their schemas', () => {
    for (const { first, events, state } of played) {
      const stored = JSON.parse(JSON.stringify(events));
      const read = stored.map(({ type, ...body }) => ({ type, ...wxyzaerdsEvents[type].schema.parse(body) }));
      expect(read).toStrictEqual(events);
      expect(fold(evolve, first, read)).toEqual(state);
    }
  });

  it('uses no draw’s name twice', () => {
    for (const { draws } of played) expect(new Set(draws).size).toBe(draws.length);
  });

  it('never lowers the step, or puts a die in the pool twice', () => {
    for (const { steps, state } of played) {
      expect(steps).toEqual(steps.toSorted((one, other) => one - other));
      expect(new Set(state.pool).size).toBe(state.pool.length);
    }
  });

  it('leaves a sheet that adds up to each score, with layouts that fit their rolls', () => {
    for (const { state } of played) {
      for (const [seat, { points }] of state.players.entries()) {
        const own = state.sheet.filter((entry) => entry.seat === seat && !entry.playOff);
        expect(own.reduce((sum, entry) => sum + entry.points, 0)).toBe(points);
        if (state.sidesOut.length === 0) expect(own).toHaveLength(state.options.hands);
        expect(own.map((entry) => laidDiceOf(entry).map(({ die }) => die))).toEqual(
          own.map(({ dice }) => dice),
        );
      }
    }
  });

  it('is sampled widely enough to meet every event, twelve players and a full pool', () => {
    const met = new Set(played.flatMap(({ events }) => events.map(({ type }) => type)));
    const { HandRescored, HandsStopped, ...playEvents } = wxyzaerdsEvents;
    expect([...met].sort()).toEqual(Object.keys(playEvents).sort());
    expect(Math.max(...played.map(({ state }) => state.players.length))).toBe(12);
    expect(Math.max(...played.map(({ state }) => state.pool.length))).toBe(18);
  });
});
