import { RunningSeason } from '../testing/running-season';
import { divisions, stages } from '../testing/settings';
import { decidingPlaces } from './deciding-places';

const groupsThenFinal = stages({ format: 'round-robin', groups: 2, qualifiers: 1 }, { format: 'knockout' });

it.each([
  [2, [3]],
  // Both fourth teams go down, and the worse of the two thirds.
  [3, [2, 3]],
])('with %i of two groups of four going down, plays off below the places %j', (relegated, places) => {
  const settings = divisions(2, relegated, groupsThenFinal);
  const { state } = new RunningSeason({ teams: 'ABCDEFGH IJKLMNOP', settings }).start();
  expect(decidingPlaces(state, { division: 1, stage: 1, group: 1 })).toEqual([
    { place: 1, decides: 'qualification' },
    ...places.map((place) => ({ place, decides: 'relegation' })),
  ]);
});
