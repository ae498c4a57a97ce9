import { specification } from '@spellkeeper/decider/testing';
import { clubStream, MOST_TEAMS } from './club';

const given = specification(clubStream);

const founded = (sample = false) => ({ type: 'ClubFounded', address: 'owls', secretary: 'sec', sample });
const addTeam = { type: 'AddTeam', team: 'firsts', sample: false };

describe('a club', () => {
  it('gains a team', () =>
    given(founded())
      .when(addTeam)
      .thenState((club) => expect(club.teams).toEqual(['firsts'])));

  it('has a limit on its teams', () =>
    given(
      founded(),
      Array.from({ length: MOST_TEAMS }, (_, n) => ({ type: 'TeamAdded', team: `team${n}` })),
    )
      .when(addTeam)
      .thenRefused('club-full', '100'));

  it('takes no real team if it is a sample', () =>
    given(founded(true)).when(addTeam).thenRefused('sample-club'));

  it('must exist to be renamed', () => given().when({ type: 'RenameClub' }).thenRefused('no-such-club'));
});
