import { createChance } from '@spellkeeper/chance';
import { wordplay } from '@spellkeeper/wordplay';
import { DEFAULT_OPTIONS, DIE_COLOURS, wxyzaerds } from '@spellkeeper/wxyzaerds';

// At five degrees of freedom, one fair die in 20,000 goes past this. So 22 fair dice all pass 999 times in 1,000.
const UNFAIR = 27.3;

function chiSquared(counts) {
  const seen = Object.values(counts);
  const expected = seen.reduce((sum, count) => sum + count, 0) / 6;
  return [...seen, ...Array(6 - seen.length).fill(0)].reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    0,
  );
}

/** Six different faces on each die, so that a letter tells which side came up. */
const diceSet = {
  ...DEFAULT_OPTIONS.diceSet,
  dice: DIE_COLOURS.map((colour) => ({ colour, faces: [...'ABCDEF'] })),
};
const waiting = wxyzaerds.initial({
  options: { ...DEFAULT_OPTIONS, diceSet, letterValues: 'two-dice' },
  sides: [0, 1],
});
const begun = {
  ...wxyzaerds.evolve(waiting, { type: 'ProvidenceRolled', rolls: ['providence'], starter: 0 }),
  pool: [...Array(18).keys()],
};
const guessing = { ...wordplay.initial({ options: {}, sides: [0, 1, 2] }), phase: 'guessing' };

/** Throws all 22 dice of both games through their own rules, in hand after hand of game after game. */
function throwEveryDie(hands, chanceFor) {
  const counts = Array.from({ length: 22 }, () => ({}));
  for (let hand = 0; hand < hands; hand++) {
    const context = { chance: chanceFor(`game-${Math.floor(hand / 50)}`), wordLists: {} };
    const number = 1 + (hand % 50);
    const move = (rules, state, type) =>
      rules.decide(state, { type: 'Move', by: 0, move: { type } }, context).events[0];
    const { faces, cobra, valueDice } = move(
      wxyzaerds,
      { ...begun, hand: { ...begun.hand, number } },
      'Roll',
    );
    const { pips } = move(
      wordplay,
      { ...guessing, round: { number: 1, go: number, seat: 0, pips: null } },
      'ThrowDie',
    );
    for (const [die, face] of [...faces, cobra, valueDice.vowels, valueDice.consonants, pips].entries())
      counts[die][face] = (counts[die][face] ?? 0) + 1;
  }
  return {
    draws: counts.flatMap(Object.values).reduce((sum, count) => sum + count, 0),
    unfair: [...counts.keys()].filter((die) => chiSquared(counts[die]) > UNFAIR),
  };
}

const HANDS = 45_500;

it('finds every die fair over a million draws', () => {
  expect(throwEveryDie(HANDS, (seed) => createChance(seed, ['ann', 'bob']))).toEqual({
    draws: 1_001_000,
    unfair: [],
  });
});

it('would find one die that is loaded on one throw in twenty', () => {
  function loaded(seed) {
    const fair = createChance(seed);
    const isLoaded = (name) => name.endsWith('/die-4') && fair.below(`${name}/loaded`, 20) === 0;
    return { ...fair, pick: (name, faces) => (isLoaded(name) ? faces[0] : fair.pick(name, faces)) };
  }
  expect(throwEveryDie(HANDS / 7, loaded).unfair).toEqual([4]);
});
