import { createChance } from '@spellkeeper/chance';
import { answersIn, suggestPuzzles, wordplay } from '.';
import {
  context,
  game,
  offer,
  puzzle,
  resign,
  round,
  runOutOfTime,
  set,
  throwDie,
  thrown,
} from './testing/table';

const given = game();
const banana = (rack) => puzzle('BANANA', { 1: rack });

describe('setting a puzzle', () => {
  it('shows its category and shape, and every guesser draws six', () =>
    given()
      .when(set(0, 'Land’s End-to-end', 'places'))
      .thenEvents(
        { type: 'RoundBegan', category: 'Places', pattern: "____'_ ___-__-___", guessers: [1, 2] },
        { type: 'PuzzleSet', answer: "LAND'S END-TO-END" },
        { type: 'TilesDrawn', seat: 1, tiles: expect.stringMatching(/^[A-Z]{6}$/) },
        { type: 'TilesDrawn', seat: 2, tiles: expect.stringMatching(/^[A-Z]{6}$/) },
      ));

  it('is for the round’s Moderator alone, and once', () => {
    given().when(set(1, 'Harp')).thenRefused('not-the-moderator');
    given().when(set('moderator', 'Harp')).thenRefused('not-the-moderator');
    given(puzzle('HARP')).when(set(0, 'Lute')).thenRefused('puzzle-already-set');
  });

  it('refuses digits, a category that the game lacks, and an earlier answer', () => {
    given().when(set(0, 'R2D2')).thenRefused('puzzle-has-digit', 'digit 2');
    given()
      .when(set(0, 'Jaws', 'Films'))
      .thenRefused('no-such-category', 'Countries');
    given(round('Things', 1)).when(set(1, 'harp')).thenRefused('puzzle-used', 'HARP');
  });

  it('can be left to the seed, once the category is chosen', () => {
    const drawnBy = (seed) => {
      const decision = wordplay.decide(given().state, set(0, null, 'Animals'), {
        ...context,
        chance: createChance(seed),
      });
      return decision.events[1].answer;
    };
    expect(answersIn(context.wordLists, 'Animals')).toContain(drawnBy('one'));
    expect(drawnBy('one')).not.toBe(drawnBy('two'));
    game({ addedCategories: ['Films'] })()
      .when(set(0, null, 'Films'))
      .thenRefused('no-puzzle-left', 'Films');
  });

  it('comes with suggestions that can be set, for the Moderator alone', () => {
    const suggest = (seat) =>
      suggestPuzzles(wordplay.view(given().state, seat), 'Animals', context.wordLists, context.chance);
    expect(new Set(suggest(0).map(({ answer }) => answer)).size).toBe(6);
    for (const { answer, category } of suggest(0))
      given()
        .when(set(0, answer, category))
        .thenState(({ secrets }) => expect(secrets.answer).toBe(answer));
    expect(suggest(1)).toEqual([]);
  });

  it('asks a quick clock for two minutes', () =>
    expect(wordplay.turn(given().state)).toMatchObject({ kind: 'play', seats: [0], leastSeconds: 120 }));
});

describe('a go', () => {
  it('is first for the player after the Moderator', () => {
    given(banana()).when(throwDie(1)).thenEvents({ type: 'DieThrown', seat: 1 });
    given(banana()).when(throwDie(2)).thenRefused('not-your-turn');
    given(banana(), thrown(3)).when(offer(2, 'E')).thenRefused('not-your-turn');
    given(banana(), thrown(3)).when(offer(0, 'A')).thenRefused('moderator-cannot-guess');
    given().when(throwDie(1)).thenRefused('no-puzzle-yet');
  });

  it('is one throw and then one offer, in a single turn of the clock', () => {
    given(banana()).when(offer(1, 'E')).thenRefused('not-thrown');
    given(banana(), thrown(3)).when(throwDie(1)).thenRefused('already-thrown');
    expect(wordplay.turn(given(banana(), thrown(3)).state)).toEqual(wordplay.turn(given(banana()).state));
  });

  it('offers a letter from the rack, and never the answer', () => {
    given(banana('AEIOUU'), thrown(3)).when(offer(1, 'N')).thenRefused('letter-not-held', 'no N');
    given(banana('AEIOUU'), thrown(3)).when(offer(1, 'BANANA')).thenRefused('not-a-letter');
    given(banana('AEIOUU'), thrown(3)).when(offer(1, '')).thenRefused('not-a-letter');
  });

  it('scores the throw for each tile placed, in reading order, and replaces them', () =>
    given(banana('AAEIOU'), thrown(5))
      .when(offer(1, 'a'))
      .thenEvents(
        { type: 'LetterOffered', letter: 'A', tiles: 2, squares: [1, 3], points: 10, drawn: 2 },
        { type: 'TilesDrawn', seat: 1, tiles: expect.stringMatching(/^..$/) },
      ));

  it('leaves the other squares hidden, and goes again after a hit', () =>
    expect(given(banana('AAEIOU'), thrown(5), offer(1, 'A')).state.round).toMatchObject({
      shown: '_A_A__',
      seat: 1,
      pips: null,
      points: [0, 10, 0],
    }));

  it('lays spare tiles face up for nothing, and is still a hit', () =>
    expect(given(banana('NNNEIO'), thrown(2), offer(1, 'N')).state.round).toMatchObject({
      shown: '__N_N_',
      faceUp: 'N',
      seat: 1,
      points: [0, 4, 0],
      held: [0, 6, 6],
    }));

  it('passes on after a rejection, whose tiles lie face up and are replaced', () =>
    expect(given(banana('EEAIOU'), thrown(6), offer(1, 'E')).state.round).toMatchObject({
      faceUp: 'EE',
      seat: 2,
      points: [0, 0, 0],
      held: [0, 6, 6],
      pool: 84,
    }));

  it('rejects a letter whose squares are all filled', () =>
    given(puzzle('BANANA', { 1: 'BEIOUU', 2: 'BEIOLR' }), thrown(1), offer(1, 'B'), runOutOfTime, thrown(4))
      .when(offer(2, 'B'))
      .thenEvents({ squares: [], points: 0 }, { type: 'TilesDrawn' }));
});

describe('with the pool empty', () => {
  const twelve = game({ tileSet: { A: 30, E: 30, Q: 6, Z: 6 }, puzzlesSetBy: 'house' }, [
    ...Array(12).keys(),
  ]);
  const dealt = puzzle('AAA EEE', ['AAAEEE', 'QQQQQQ', 'ZZZZZZ', ...Array(9).fill('AAAEEE')]);
  const emptied = [dealt, thrown(1), offer(1, 'Q')];

  it('nobody draws', () =>
    twelve(dealt, thrown(1)).when(offer(1, 'Q')).thenEvents({ type: 'LetterOffered', tiles: 6, drawn: 0 }));

  it('a player with no tiles is skipped', () =>
    expect(twelve(emptied, Array(11).fill(runOutOfTime)).state.round.seat).toBe(2));

  it('a leaver’s tiles go back, and the others draw up to six', () =>
    twelve(emptied)
      .when(resign(2))
      .thenEvents(
        { type: 'PlayerLeftGame' },
        { type: 'RacksToppedUp', draws: [{ seat: 1, count: 6 }] },
        { type: 'TilesDrawn', seat: 1, tiles: 'ZZZZZZ' },
      ));

  it('whoever’s go it is draws first, when a leaver’s tiles are too few for everyone', () => {
    const uneven = puzzle('AAA EEE', [
      'AAAEEE',
      'QQQQQQ',
      'AAAEEE',
      'ZZZAAA',
      'ZZZEEE',
      ...Array(7).fill('AAAEEE'),
    ]);
    const toSeatThree = [uneven, thrown(1), offer(1, 'Q'), runOutOfTime, thrown(1), offer(3, 'A')];
    twelve(toSeatThree)
      .when(resign(5))
      .thenEvents(
        { type: 'PlayerLeftGame' },
        {
          type: 'RacksToppedUp',
          draws: [
            { seat: 3, count: 3 },
            { seat: 1, count: 3 },
          ],
        },
        { type: 'TilesDrawn', seat: 3 },
        { type: 'TilesDrawn', seat: 1 },
      );
  });
});

describe('a completed puzzle', () => {
  const nearlyDone = (pips) => [
    puzzle('CAT', { 1: 'CAEIOU', 2: 'TEIOLR' }),
    [thrown(2), offer(1, 'C'), thrown(2), offer(1, 'A'), runOutOfTime, thrown(pips)],
  ];

  it.each([
    ['the highest score, whoever finishes it', 3, [1]],
    ['the highest score, with the last tile', 5, [2]],
    ['each of those who are level', 4, [1, 2]],
  ])('is won by %s', (_, pips, winners) =>
    given(nearlyDone(pips))
      .when(offer(2, 'T'))
      .thenEvents({ type: 'LetterOffered' }, { type: 'RoundWon', answer: 'CAT', winners }),
  );

  it('is not won by someone who has left', () =>
    given(nearlyDone(1), resign(1))
      .when(offer(2, 'T'))
      .thenEvents({}, { winners: [2] }));
});
