import { blotOut } from './blot-out';

it.each([
  [['Ann Lee'], 'ANN\nlee’s go, not Joann Leeds’', 'X 1’s go, not Joann Leeds’'],
  [['Will'], 'Will will play William', 'X 1 will play William'],
  [['Ann', 'Ann Lee', 'ann@example.org'], 'Ann Lee (Ann@example.org), or Ann', 'X 1 (X 1), or X 1'],
  [['J. (Jo) $&'], 'J. (Jo) $& and Jo Jo', 'X 1 and Jo Jo'],
  [['Zoë'], 'Zoë and Zoëlle', 'X 1 and Zoëlle'],
  [['山田太郎'], '昨日山田太郎さんが', '昨日X 1さんが'],
  [['A'], 'A game', 'A game'],
  [['Ann Lee', 'X 1'], 'Ann Lee', 'X 1'],
])('takes %j out of %j', (names, text, expected) => {
  expect(blotOut(names, 'X 1')(text)).toBe(expected);
});
