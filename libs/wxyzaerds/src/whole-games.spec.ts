import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import fc from 'fast-check';
import { laidDiceOf, wxyzaerds } from '.';
import { wxyzaerdsEvents, wxyzaerdsOptions } from './schema';
import { games, legalCommand, randomChoices, wordLists } from './testing/random-play';

const { decide, evolve, turn, result, step } = wxyzaerds;

function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function playOut({ seed, sides, options, habits }) {
  const random = randomChoices(seed);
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
