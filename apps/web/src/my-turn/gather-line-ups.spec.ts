import { gatherLineUps } from './gather-line-ups';

it('makes one task of a season’s many line-ups, in the place of the first, and leaves a captain’s apart', () => {
  expect(gatherLineUps(['a1', 'b1', 'b2', 'a2', 'b3'], ([season]) => season)).toEqual([
    ['a1'],
    ['b1', 'b2', 'b3'],
    ['a2'],
  ]);
});
