import { fold } from '@spellkeeper/decider';
import { couldBeAnswer, wordplay } from '.';
import { wordplayOptions } from './schema';
import { offer, resign, set, throwDie } from './testing/table';

// Any draw, or any use of the house's lists, would throw.
const NO_CHANCE = { chance: null, wordLists: null };

const go = (by, pips, letter, tiles = 1) => ({
  type: 'Move',
  by,
  move: { type: 'TypeGo', pips, letter, tiles },
});
const first = (seat) => ({ type: 'Move', by: seat, move: { type: 'NameFirstModerator', seat } });

function table(options = {}, sides = [0, 1, 2]) {
  let state = wordplay.initial({
    options: wordplayOptions.parse(options),
    sides,
    typed: { rollsRequired: false },
  });
  const events = [];
  const send = (command) => wordplay.decide(state, command, NO_CHANCE);
  function play(...commands) {
    for (const command of commands) {
      const decision = send(command);
      if (!decision.ok) throw new Error(decision.refusal.message);
      events.push(...decision.events);
      state = fold(wordplay.evolve, state, decision.events);
    }
    return state;
  }
  play({ type: 'Begin' });
  return { events, play, refusal: (command) => send(command).refusal?.code };
}

it('scores typed goes by the same rules, and counts tiles that nobody has typed', () => {
  const { play, events } = table();
  const { round } = play(first(2), set(2, 'Banana'), go(0, 4, 'a', 2), go(0, 6, 'Z'), go(1, 3, 'N', 3));
  expect(round).toMatchObject({
    shown: '_ANAN_',
    faceUp: 'ZN',
    points: [8, 6, 0],
    seat: 1,
    pool: 80,
    held: [6, 6, 0],
  });
  expect(play(go(1, 1, 'B'), go(1, 2, 'A')).rounds).toMatchObject([{ answer: 'BANANA', winners: [1] }]);
  expect(events.map(({ type }) => type)).not.toContain('TilesDrawn');
});

it('refuses what the tiles rule out, in the same way whatever the puzzle is', () => {
  for (const puzzle of ['Harp', 'Kiln']) {
    const { play, refusal } = table();
    expect(refusal(set(0, null))).toBe('puzzle-needed');
    play(set(0, puzzle), go(1, 2, 'Z'));
    expect(
      [go(2, 7, 'A'), go(2, 1, '?'), go(2, 1, 'Z'), go(2, 1, 'K', 2), go(2, 1, 'E', 7)].map(refusal),
    ).toEqual(['bad-throw', 'not-a-letter', 'letter-used-up', 'bad-tile-count', 'bad-tile-count']);
    expect([go(1, 1, 'A'), first(1), throwDie(2), offer(2, 'A')].map(refusal)).toEqual([
      'not-your-turn',
      'too-late-to-choose',
      'tiles-are-real',
      'tiles-are-real',
    ]);
  }
});

it('shows the puzzle to nobody until its round ends, not even to whoever set it', () => {
  const { play, events } = table();
  const state = play(set(0, 'Harp'));
  for (const viewer of [0, 1, 'moderator', null]) {
    expect(JSON.stringify(wordplay.view(state, viewer))).not.toContain('HARP');
    expect(wordplay.mayRead(state, events.at(-1), viewer)).toBe(false);
  }
  const sealed = events.at(-1);
  expect(wordplay.mayRead(play(...[...'HARP'].map((letter) => go(1, 1, letter))), sealed, null)).toBe(true);
});

it('gives the house’s rounds, and a leaver’s, to a Moderator who is not guessing', () => {
  const byHouse = table({ puzzlesSetBy: 'house' }).play(set('moderator', 'Harp'));
  expect(byHouse.round).toMatchObject({ setBy: 'moderator', guessers: [1, 2, 0] });

  const { play } = table({}, [0, 1, 2, 3]);
  play(set(0, 'Harp'), resign(1), ...[...'HARP'].map((letter) => go(2, 1, letter)));
  expect(play(set('moderator', 'Otter', 'Animals')).round.guessers).toEqual([2, 3, 0]);
});

it('tells whether a text fits all that has been seen of a round', () => {
  const { round } = table().play(set(0, 'Ice-axe'), go(1, 1, 'E'), go(1, 1, 'T'));
  const fitting = ['ICE-AXE', 'ICE-AGE', 'ICE AXE', 'ICE-TEA', 'ICY-AXE', 'ICE-AXES'].filter((text) =>
    couldBeAnswer(round, text),
  );
  expect(fitting).toEqual(['ICE-AXE', 'ICE-AGE']);
});
