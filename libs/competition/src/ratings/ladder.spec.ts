import { board, membersFromTheStart, played } from '../testing/played';
import { ladderOf } from './ladder';

const PLAYERS = ['ann', 'bo', 'cy', 'di'];
const SET_UP = 'ann > bo > cy > di';
const ladder = (finishes, ...moves) =>
  ladderOf(
    finishes.map((finish, index) => played(10 * (index + 1), finish)),
    membersFromTheStart(PLAYERS, ...moves),
  );
const order = (...given) =>
  ladder(...given)
    .map(({ id }) => id)
    .join(' ');

describe('a club’s ladder', () => {
  it.each([
    ['a winner from below takes the loser’s rung', 'di > bo', 'ann di bo cy'],
    ['a winner from above stays put', 'bo > di', 'ann bo cy di'],
    ['a draw moves nobody', 'di = ann', 'ann bo cy di'],
    ['each of several climbs past those they beat', 'di > cy > ann', 'di cy ann bo'],
    ['two who finish level keep their order', 'di = cy > ann', 'cy di ann bo'],
    ['a visitor at the table changes nothing', 'visitor > cy > bo', 'ann cy bo di'],
  ])('%s', (_, finish, expected) => expect(order([SET_UP, finish])).toBe(expected));

  it('takes newcomers on at the foot, from where they can climb at once', () => {
    expect(order(['ann > bo', 'di > cy'])).toBe('ann bo di cy');
    expect(order(['ann > bo', 'cy > ann'])).toBe('cy ann bo');
  });

  it('says how far each player’s latest game moved them', () => {
    expect(
      ladder([SET_UP, 'di > bo']).map(({ climbed, tally }) => [climbed, tally.won, tally.played]),
    ).toEqual([
      [0, 1, 1],
      [2, 1, 2],
      [-1, 0, 2],
      [0, 0, 1],
    ]);
  });

  it('is fed only by friendlies between those who were members at the time', () => {
    expect(order(['ann > visitor'])).toBe('');
    expect(ladderOf([board(1, 'ann > bo', ['a1', 'a2'])], membersFromTheStart(PLAYERS))).toEqual([]);
    const joins = { player: 'ed', position: 25, joined: true };
    expect(order([SET_UP, 'ed > ann', 'ed > di'], joins)).toBe('ann bo cy ed di');
  });

  it('closes up when someone leaves, and keeps what their games did', () => {
    const leaves = { player: 'ann', position: 25, joined: false };
    expect(ladder([SET_UP, 'di > ann'], leaves).map(({ rank, id }) => `${rank} ${id}`)).toEqual([
      '1 di',
      '2 bo',
      '3 cy',
    ]);
  });

  it('keeps someone who leaves one of the club’s two teams', () => {
    const moves = [true, false].map((joined, index) => ({ player: 'ann', position: index + 1, joined }));
    expect(order([SET_UP], ...moves)).toBe('ann bo cy di');
  });
});
