import assert from 'node:assert/strict';
import { fold } from '@spellkeeper/decider';
import fc from 'fast-check';
import { CATEGORIES, countOf, tilesOf, wordplay } from '.';
import { wordplayEvents } from './schema';
import { gamePlans, playRandomGame } from './testing/random-game';
import { countTiles } from './tiles';

// These checks run a million times, so they use `assert`, which is far quicker than `expect`.

function checkTiles({ options, round, secrets }, events) {
  if (!round || events[0].type === 'DieThrown') return;
  const tiles = tilesOf(options);
  const out = round.shown.replace(/[^A-Z]/g, '') + round.faceUp + secrets.racks.join('');
  assert.equal(out.length + round.pool, countTiles(tiles));
  for (const { type, tiles: drawn } of events) {
    if (type === 'TilesDrawn') for (const letter of drawn) assert(countOf(letter, out) <= tiles[letter]);
  }
  assert(secrets.racks.every((rack, seat) => rack.length === round.held[seat] && rack.length <= 6));
  assert(round.held[round.seat] > 0);
}

function checkFullGame({ rounds, players, options }) {
  const counted = rounds.filter(({ outcome, playOff }) => outcome === 'won' && !playOff);
  assert.equal(counted.length, players.length * options.turnsAsModerator);
  const used = new Set(counted.map(({ category }) => category));
  assert(counted.length < 7 ? used.size === counted.length : CATEGORIES.every((name) => used.has(name)));
  if (options.puzzlesSetBy !== 'players') return;
  for (const seat of players.keys())
    assert.equal(counted.filter(({ moderator }) => moderator === seat).length, options.turnsAsModerator);
}

it('conserves tiles, ends, shares out the turns and categories, and replays alike, in 2,000 games', () => {
  const seen = { sizes: new Set(), events: new Set() };
  fc.assert(
    fc.property(gamePlans, (plan) => {
      const { initial, state, events, drawNames } = playRandomGame(plan, checkTiles);
      assert.equal(wordplay.turn(state), null);
      assert.equal(wordplay.result(state).winners.length, 1);
      assert.equal(new Set(drawNames).size, drawNames.length);
      assert.equal(new Set(state.rounds.map(({ answer }) => answer)).size, state.rounds.length);
      if (state.sidesOut.length === 0) checkFullGame(state);
      const replayed = fold(wordplay.evolve, initial, JSON.parse(JSON.stringify(events)));
      assert.equal(JSON.stringify(replayed), JSON.stringify(state));
      seen.sizes.add(plan.sides.length);
      for (const { type } of events) seen.events.add(type);
    }),
    { seed: 1, numRuns: 2_000 },
  );
  expect(seen.sizes.size).toBe(10);
  // Ten level play-off rounds in a row do not happen by chance, and no game here is stopped.
  expect(Object.keys(wordplayEvents).filter((type) => !seen.events.has(type))).toEqual([
    'RoundsStopped',
    'WinnerDrawnByLot',
  ]);
});

it('makes only events that fit their schemas, and a new turn and step for every move', () =>
  fc.assert(
    fc.property(gamePlans, (plan) => {
      const goes = new Set();
      let step = 0;
      playRandomGame(plan, (state, events) => {
        for (const { type, ...body } of events) wordplayEvents[type].schema.parse(body);
        assert(wordplay.step(state) > step || events[0].type === 'RoundRescored');
        step = wordplay.step(state);
        if (!events.some(({ type }) => type === 'LetterOffered') || !state.round) return;
        assert(!goes.has(wordplay.turn(state).name));
        goes.add(wordplay.turn(state).name);
      });
    }),
    { seed: 2, numRuns: 40 },
  ));
