import { mutate } from '../privacy/testing/sweep';
import type { Client } from './client';
import { startFriendly } from './friendly';

/** A formula, markup, the marks of a calendar and a path, and Hebrew. `what` tells one from another. */
export const hostile = (what: string) => `=${what} <img src onerror=x>";,\\/ שלום`;
export const hostileProse = (what: string) =>
  `${hostile(what)}\nBcc: thief@example.org\n.\nEND:VCALENDAR\n</script><script>alert(1)</script>`;

/** What no stored text may hold: a NUL, half a character, escapes for a terminal, and marks that turn text round. */
export const UNSAFE = ['\0', '\ud83c', '\u001b[2J', '\u009b', '\u202e', '\u2067'];

const YEAR = new Date().getUTCFullYear() + 1;

/**
 * A league in which everything that a person can write is hostile. Each text is first sent with each unsafe character
 * in it, which must be refused. The captain is on the first team.
 */
export async function hostileLeague(organiser: Client, captain: Client) {
  async function must(client: Client, name: string, variables: object, selection = '') {
    const answer = await mutate(client, name, variables, selection);
    expect({ name, code: answer.code }).toEqual({ name });
    return answer;
  }
  async function write(
    name: string,
    text: string,
    place: (text: string) => object,
    selection = '',
    client = organiser,
  ) {
    for (const unsafe of UNSAFE) {
      const { code } = await mutate(client, name, place(`A${unsafe}b`));
      expect([name, unsafe, code]).toEqual([
        name,
        unsafe,
        expect.stringMatching(/not-text|not-plain|has-sign|bad-settings/),
      ]);
    }
    return must(client, name, place(text), selection);
  }

  await write('changeName', hostile('Organiser'), (name) => ({ name }));
  await write('changeName', hostile('Captain'), (name) => ({ name }), '', captain);
  const { address, dictionary, currentSeason } = await write(
    'createLeague',
    hostile('League'),
    (name) => ({ name, settings: { boards: 1 } }),
    '... on League { address dictionary { id } currentSeason { id } }',
  );
  const seasonId = currentSeason.id;
  await write('changeSeasonSettings', hostile('Division'), (name) => ({
    seasonId,
    settings: { divisions: [{ name }] },
  }));
  await write('enterNewTeams', hostile('Owls'), (name) => ({
    seasonId,
    teams: [{ name, clubName: 'Plain' }],
  }));
  await write('enterNewTeams', hostile('Club'), (clubName) => ({
    seasonId,
    teams: [{ name: hostile('Bats'), clubName }],
  }));
  const { season } = await organiser.query(
    `{ season(id: "${seasonId}") { teams { id name club { id address } invitations { captainToken } } } }`,
  );
  const [owls, bats] = ['Owls', 'Bats'].map((what) =>
    season.teams.find(({ name }) => name === hostile(what)),
  );
  await must(captain, 'joinTeam', { token: owls.invitations.captainToken });
  await write('addPlayers', hostile('Player'), (name) => ({ teamId: bats.id, names: [name] }));

  const dictionaryId = dictionary.id;
  await write('acceptWord', hostile('Definition'), (definition) => ({
    dictionaryId,
    word: 'zorp',
    as: 'WIZARD_WORD',
    definition,
  }));
  await write('importBaseDictionary', hostile('Base'), (name) => ({
    dictionaryId,
    name,
    file: { text: 'cat\ndog\n' },
  }));
  const clubId = bats.club.id;
  await write('addClubCategory', '=<img src=x>, שלום', (category) => ({ clubId, category }));
  await write('addClubPuzzles', "-O'Neill", (text) => ({ clubId, category: '=<img src=x>, שלום', text }));
  expect(
    (
      await mutate(organiser, 'addClubPuzzles', {
        clubId,
        category: '=<img src=x>, שלום',
        text: hostile('Puzzle'),
      })
    ).code,
  ).toBe('puzzle-has-sign');

  await write('setCalendar', hostile('Venue'), (venue) => ({
    seasonId,
    calendar: { timeZone: 'Europe/London', firstDay: `${YEAR}-03-20`, venues: [{ name: venue }], venue },
  }));
  await must(organiser, 'startSeason', { seasonId });
  await must(organiser, 'openRound', { seasonId, round: 1 });
  await write('announce', hostileProse('Announcement'), (text) => ({ seasonId, text }));
  await write('recordSeasonMishap', hostileProse('Reason'), (reason) => ({
    seasonId,
    reason,
    mishap: { penalty: { teamId: bats.id, matchPoints: 1, boardPoints: 0 } },
  }));

  const game = await startFriendly([captain, organiser]);
  await game.send(captain, 'resign');
  const dispute = await write(
    'raiseDispute',
    hostileProse('Dispute'),
    (reason) => ({ subject: { gameId: game.id }, reason }),
    '... on Dispute { id }',
    captain,
  );
  return { address, seasonId, clubAddress: bats.club.address, gameId: game.id, disputeId: dispute.id };
}
