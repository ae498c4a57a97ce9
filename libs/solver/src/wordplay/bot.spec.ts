import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import {
  BLANK,
  CATEGORIES,
  countOf,
  DEFAULT_OPTIONS,
  patternOf,
  puzzleListOf,
  wordplay,
} from '@spellkeeper/wordplay';
import { housePuzzles } from '@spellkeeper/wordplay/house';
import { BOT_LEVELS, plainWordplayBot, wordplayBot } from '..';

const wordLists = { housePuzzles };

/** Bots play every seat, except that `offerOf` may choose seat 0's letters. */
function play(seed, options, offerOf = null, bot = plainWordplayBot) {
  const context = { chance: createChance(seed), wordLists };
  let state = wordplay.initial({ options: { ...DEFAULT_OPTIONS, ...options }, sides: [0, 1, 2] });
  while (state.phase !== 'over') {
    const [by] = wordplay.turn(state)?.seats ?? [];
    let command = { type: state.phase === 'waiting' ? 'Begin' : 'Proceed' };
    if (by !== undefined) {
      const view = wordplay.view(state, by);
      const move = bot(view, by, wordLists);
      if (by === 0 && offerOf && view.may.offerLetter) move.letter = offerOf(view, state.secrets.answer);
      command = { type: 'Move', by, move };
    }
    const decision = wordplay.decide(state, command, context);
    if (!decision.ok) throw new Error(decision.refusal.message);
    state = fold(wordplay.evolve, state, decision.events);
  }
  return state;
}

/** Seat 0's share of the rounds that it guesses against two bots. An equal would win a third. */
function shareOfRounds(level, offerOf) {
  const games = Array.from({ length: 30 }, (_, seed) =>
    play(`${seed}`, { puzzlesSetBy: 'house' }, offerOf, wordplayBot(level)),
  );
  const rounds = games.flatMap((state) => state.rounds.filter(({ playOff }) => !playOff));
  return rounds.filter(({ winners }) => winners.includes(0)).length / rounds.length;
}

it('plays whole games, varying its categories and passing over one that has no puzzles', () => {
  for (const seed of ['a', 'b', 'c']) {
    const { rounds } = play(seed, { addedCategories: ['Films'] });
    expect(
      rounds
        .slice(0, 7)
        .map(({ category }) => category)
        .sort(),
    ).toEqual([...CATEGORIES].sort());
  }
});

it('leaves its puzzle to the secret seed, and has no move out of turn', () => {
  const initial = wordplay.initial({ options: DEFAULT_OPTIONS, sides: [0, 1, 2] });
  const state = wordplay.evolve(initial, { type: 'FirstModeratorDrawn', seat: 0 });
  expect(plainWordplayBot(wordplay.view(state, 0), 0, wordLists)).toMatchObject({
    type: 'SetPuzzle',
    text: null,
  });
  expect(plainWordplayBot(wordplay.view(state, 1), 1, wordLists)).toBeNull();
});

it('as an adept beats someone who offers any letter', () =>
  expect(shareOfRounds('adept', ({ rack, round }) => rack[round.go % rack.length])).toBeLessThan(0.25));

it('as an apprentice is beaten by someone who tries common letters, and sees the answer once half of it is up', () => {
  const person = ({ rack, round: { shown, faceUp } }, answer) => {
    const sees = countOf(BLANK, shown) <= countOf(BLANK, patternOf(shown)) / 2;
    const held = [...'AEIONRTSLCUDMHGPBYKWFVZJXQ'].filter((letter) => rack.includes(letter));
    const wanted = (letter) =>
      sees ? countOf(letter, answer) > countOf(letter, shown) : !faceUp.includes(letter);
    return held.find(wanted) ?? held[0];
  };
  expect(shareOfRounds('apprentice', person)).toBeGreaterThan(1 / 3);
});

describe('choosing a letter', () => {
  const offer = (
    level,
    { rack, shown, category = 'Films', faceUp = '', pips = 3, go = 1 },
    lists = wordLists,
  ) => {
    const view = {
      may: { offerLetter: true },
      rack,
      round: { number: 1, go, shown, category, faceUp, pips },
    };
    return wordplayBot(level)(view, 0, lists).letter;
  };

  it.each([
    ['a word that it knows', { shown: 'LI_HTHOUSE', rack: 'AEGNRT' }, 'G'],
    ['the way that words are spelt', { shown: 'ZORQ_ILT', rack: 'AENRTU' }, 'U'],
    ['the category', { shown: '____', category: 'Countries', rack: 'BFGSVW', faceUp: 'ALOE' }, 'F'],
    ['the face-up tiles', { shown: 'SH_P', rack: 'IOQXZ', faceUp: 'O' }, 'I'],
    ['the other face-up tiles', { shown: 'SH_P', rack: 'IOQXZ', faceUp: 'I' }, 'O'],
  ])('reasons from %s', (_, position, letter) => expect(offer('archmage', position)).toBe(letter));

  it('keeps a pair for a high throw', () => {
    const position = { shown: 'M_D___SC_R', category: 'Countries', rack: 'AAGQXZ' };
    expect(offer('archmage', { ...position, pips: 1 })).toBe('G');
    expect(offer('archmage', { ...position, pips: 6 })).toBe('A');
  });

  it('never looks in a club’s own puzzles', () => {
    const clubPuzzles = puzzleListOf([{ category: 'Things', answer: 'SHZP' }]);
    const position = { shown: 'SH_P', category: 'Things', rack: 'IZ' };
    expect(offer('archmage', position, { housePuzzles, clubPuzzles })).toBe('I');
  });

  it('finds a plain letter more often at each level', () => {
    const goes = Array.from({ length: 100 }, (_, go) => ({ go, shown: 'PEOP_E', rack: 'AEILNT' }));
    const found = BOT_LEVELS.map((level) => goes.filter((go) => offer(level, go) === 'L').length);
    expect(found).toEqual([...new Set(found)].toSorted((one, other) => one - other));
  });
});
