import { rolesInFixture } from './roles';

it.each([
  ['in neither team', 'ann', 'neutral', ['organiser']],
  ['in neither team, who has the duty', 'ann', 'organiser', ['organiser', 'moderator']],
  ['in a team, under a neutral Moderator', 'organiser', 'neutral', []],
  ['in a team, who has the duty', 'organiser', 'organiser', ['organiser']],
  ['in a team, whose Moderator has joined the other', 'organiser', 'bo', ['organiser']],
  ['in a team, before a Moderator is named', 'organiser', null, ['organiser']],
])('gives their roles in a fixture to an organiser %s', (_, homePlayer, moderator, roles) => {
  const teams = { home: { captain: null, roster: [homePlayer] }, away: { captain: null, roster: ['bo'] } };
  const actor = { id: 'organiser', playerIds: ['organiser'], roles: [] };
  expect(rolesInFixture({ organiser: 'organiser', moderator, teams }, actor)).toEqual(roles);
});
