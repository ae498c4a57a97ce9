import { annalsOf, played } from '../testing/played';
import { AnnalsByReader } from './annals-by-reader';

const GAMES = [
  [played(1, 'ann > bo'), null],
  [played(2, 'named-cy > ann'), 'coven'],
  [played(3, 'bo > named-cy'), 'guild'],
  [played(4, 'cy > bo'), null],
];

function filled() {
  const all = new AnnalsByReader();
  for (const [game, circle] of GAMES) all.setGame(game.id, game, circle);
  return all;
}

const ratings = (annals) =>
  annals
    .ratings('dice')
    .table(annals.playersIn('*'))
    .map(({ id, latest }) => [id, latest.rating]);
const only = (...numbers) => ratings(annalsOf(numbers.map((number) => GAMES[number - 1][0])));

it('rates each reader from the games that they may see, as if no others had been played', () => {
  const all = filled();
  expect(all.close(new Set(['coven', 'guild']))).toBe(true);
  expect(ratings(all.readBy([]))).toEqual(only(1, 4));
  expect(ratings(all.readBy(['coven', 'elsewhere']))).toEqual(only(1, 2, 4));

  all.setGame('game-2', null, 'coven');
  expect(ratings(all.readBy(['coven']))).toEqual(only(1, 4));
  expect(all.close(new Set(['coven', 'guild', 'with-no-results']))).toBe(false);
  all.close(new Set(['coven']));
  expect(ratings(all.readBy([]))).toEqual(only(1, 3, 4));
});

it('rates a claimed name’s games with the account’s own, in the order that they were played', () => {
  const all = filled();
  all.close(new Set(['coven']));
  all.readBy(['coven']);
  all.claim('named-cy', 'cy');
  const games = ['ann > bo', 'cy > ann', 'bo > cy', 'cy > bo'].map((finish, index) =>
    played(index + 1, finish),
  );
  expect(ratings(all.readBy(['coven']))).toEqual(ratings(annalsOf(games)));
  expect(ratings(all.readBy([]))).toEqual(ratings(annalsOf(games.toSpliced(1, 1))));
});

it('stops counting a game that a claim has made one against oneself', () => {
  const all = filled();
  all.claim('named-cy', 'ann');
  expect(
    all
      .readBy([])
      .appearances('ann')
      .map(({ game }) => game.position),
  ).toEqual([1, 3]);
});
