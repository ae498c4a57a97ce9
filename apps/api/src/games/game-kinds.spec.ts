import { hostEvents } from '@spellkeeper/game/schema';
import { GAME_KINDS } from './game-kinds';

it('gives no two games an event of the same name, since they share one kind of stream', () => {
  const catalogues = new Map(GAME_KINDS.map(({ rules, events }) => [rules.name, events]));
  const names = [hostEvents, ...catalogues.values()].flatMap(Object.keys);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
