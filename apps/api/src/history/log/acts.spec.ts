import { COMMAND_NAMES, permits } from '../../policy/policy';
import { SOURCES } from './acts.projection';

it('logs every command that being an official allows, but for keeping score and days away', () => {
  const member = { id: 'ann', playerIds: ['ann'], roles: ['member'] };
  const official = COMMAND_NAMES.filter(
    (command) =>
      permits(command, member, ['organiser', 'deputy', 'moderator']) && !permits(command, member, []),
  );
  const logged = SOURCES.flatMap(({ acts }) => Object.values(acts).flatMap(({ commands }) => commands));
  expect(official.filter((command) => !logged.includes(command))).toEqual([
    'TakeScoring',
    'NoteAway',
    'CancelAway',
  ]);
});
