import { wasPlayedOut } from './played-game';

function lostBy({ value, score }) {
  const seats = [
    { side: 0, value: 'ready' },
    { side: 1, value },
  ];
  const sides = [
    { score: 30, left: false },
    { score, left: true },
  ];
  return { seats, rulings: [], result: { voided: false, sides } };
}

it.each([
  ['someone who never came to the table', false, { value: null, score: 0 }],
  ['someone who came, and gave up or ran out of time', true, { value: 'ready', score: 0 }],
  ['a latecomer who played', true, { value: null, score: 12 }],
])('a game lost by %s was played out: %s', (_, expected, loser) => {
  expect(wasPlayedOut(lostBy(loser))).toBe(expected);
});
