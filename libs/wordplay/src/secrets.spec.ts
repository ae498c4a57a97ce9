import assert from 'node:assert/strict';
import { fold } from '@spellkeeper/decider';
import fc from 'fast-check';
import { wordplay } from '.';
import { wordplayEvents } from './schema';
import { gamePlans, playRandomGame } from './testing/random-game';
import { game, puzzle, rounds } from './testing/table';

const readable = (state, event, viewer) =>
  !wordplayEvents[event.type].secret || wordplay.mayRead(state, event, viewer);
const shown = (state, viewer) =>
  JSON.stringify([wordplay.view(state, viewer), wordplay.step(state), wordplay.turn(state)]);
const smallGames = gamePlans.filter(({ sides, options }) => sides.length * options.turnsAsModerator <= 9);

it('shows the puzzle only to its setter and a rack only to its holder', () => {
  const { state } = game()(puzzle('HARP', { 1: 'AAABBC', 2: 'DDEEFG' }));
  const secretsFor = (viewer) => JSON.stringify(wordplay.view(state, viewer)).match(/HARP|AAABBC|DDEEFG/g);
  expect([0, 1, 2, 'moderator', null].map(secretsFor)).toEqual([
    ['HARP'],
    ['AAABBC'],
    ['DDEEFG'],
    null,
    null,
  ]);
});

it('opens a secret event to its owner at once, and to everyone when its round has ended', () => {
  const { state } = game()(rounds(1), puzzle('LUTE'));
  const readers = (event) =>
    [0, 1, 2, 'moderator', null].filter((viewer) => wordplay.mayRead(state, event, viewer));
  expect(readers({ type: 'PuzzleSet', round: 2, setBy: 1 })).toEqual([1]);
  expect(readers({ type: 'PuzzleSet', round: 2, setBy: 'moderator' })).toEqual(['moderator']);
  expect(readers({ type: 'PuzzleSet', round: 2, setBy: 'house' })).toEqual([]);
  expect(readers({ type: 'TilesDrawn', round: 2, seat: 0 })).toEqual([0]);
  expect(readers({ type: 'PuzzleSet', round: 1, setBy: 0 })).toHaveLength(5);
  expect(readers({ type: 'TilesDrawn', round: 1, seat: 2 })).toHaveLength(5);
});

it('gives a browser the server’s view after every event, from only those that it could read at the time', () =>
  fc.assert(
    fc.property(smallGames, (plan) => {
      const { initial, events } = playRandomGame(plan);
      for (const viewer of [...plan.sides.keys(), 'moderator', null]) {
        let [whole, live] = [initial, initial];
        for (const event of events) {
          whole = wordplay.evolve(whole, event);
          live = wordplay.evolve(live, readable(whole, event, viewer) ? event : { type: event.type });
          assert.equal(shown(live, viewer), shown(whole, viewer));
        }
      }
    }),
    { seed: 3, numRuns: 10 },
  ));

it('does so too for one that loads the game at any moment, and misses any of the secrets that opened late', () =>
  fc.assert(
    fc.property(
      smallGames,
      fc.noBias(fc.nat()),
      fc.nat(),
      fc.integer({ min: 1, max: 4 }),
      (plan, moment, who, gap) => {
        const { initial, events } = playRandomGame(plan);
        const past = events.slice(0, 1 + (moment % events.length));
        const viewers = [...plan.sides.keys(), 'moderator', null];
        const viewer = viewers[who % viewers.length];
        const whole = fold(wordplay.evolve, initial, past);
        const received = past.filter((event, place) =>
          readable(place % gap === 0 ? whole : initial, event, viewer),
        );
        assert.equal(shown(fold(wordplay.evolve, initial, received), viewer), shown(whole, viewer));
      },
    ),
    { seed: 4, numRuns: 120 },
  ));

it('lets anyone replay an ended round with every rack, and keeps nothing secret once the seed is out', () =>
  fc.assert(
    fc.property(smallGames, (plan) => {
      const { initial, events, state } = playRandomGame(plan);
      assert(events.every((event) => readable(state, event, null)));
      const moment = events.findIndex(({ type }) => type === 'DieThrown');
      if (moment === -1) return;
      const then = fold(wordplay.evolve, initial, events.slice(0, moment));
      expect(then.secrets.racks.map((rack) => rack.length)).toEqual(then.round.held);
      const watched = fold(
        wordplay.evolve,
        initial,
        events.slice(0, moment).filter((event) => readable(then, event, null)),
      );
      expect(watched.secrets).toEqual(initial.secrets);
    }),
    { seed: 5, numRuns: 100 },
  ));
