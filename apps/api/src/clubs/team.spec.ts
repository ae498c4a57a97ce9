import { specification } from '@spellkeeper/decider/testing';
import fc from 'fast-check';
import { LARGEST_ROSTER, teamStream } from './team';

const given = specification(teamStream);

const founded = (sample = false) => ({ type: 'TeamFounded', club: 'club', founder: 'sec', sample });
const joined = (...players) => players.map((player) => ({ type: 'PlayerJoined', player }));
const appointed = (player) => ({ type: 'CaptainAppointed', player });
const join = (player, asCaptain = false) => ({ type: 'JoinTeam', player, asCaptain });
const adaAndBea = [founded(), ...joined('ada', 'bea'), appointed('ada')];

describe('joining', () => {
  it('puts a player at the end of the roster', () =>
    given(adaAndBea)
      .when(join('cy'))
      .thenState((team) => expect(team.roster).toEqual(['ada', 'bea', 'cy'])));

  it("makes nobody captain by the players' link", () =>
    given(founded())
      .when(join('ada'))
      .thenEvents(...joined('ada')));

  it("makes the first to take the captain's link captain", () =>
    given(founded())
      .when(join('ada', true))
      .thenEvents(...joined('ada'), appointed('ada')));

  it('does so for someone already on the roster', () =>
    given(founded(), joined('ada')).when(join('ada', true)).thenEvents(appointed('ada')));

  it("makes the next to take the captain's link a player", () =>
    given(adaAndBea)
      .when(join('cy', true))
      .thenEvents(...joined('cy')));

  it('does nothing a second time', () => given(adaAndBea).when(join('bea')).thenEvents());

  it('is refused when the roster is full', () =>
    given(founded(), joined(...Array.from({ length: LARGEST_ROSTER }, (_, n) => `player${n}`)))
      .when(join('ada'))
      .thenRefused('roster-full', '50'));

  it('is refused to a person by a sample team', () =>
    given(founded(true)).when(join('ada')).thenRefused('sample-team'));

  it('is refused where there is no team', () => given().when(join('ada')).thenRefused('no-such-team'));
});

describe.each([
  ['LeaveTeam', 'PlayerLeft'],
  ['RemovePlayer', 'PlayerRemoved'],
])('%s', (type, happened) => {
  it('takes a player off the roster', () =>
    given(adaAndBea).when({ type, player: 'bea' }).thenEvents({ type: happened, player: 'bea' }));

  it('is refused for a stranger', () =>
    given(adaAndBea).when({ type, player: 'cy' }).thenRefused('not-on-roster'));

  it('does not leave players without their captain', () =>
    given(adaAndBea).when({ type, player: 'ada' }).thenRefused('captain-needed'));

  it('lets a captain go last, and renews the links', () =>
    given(founded(), joined('ada'), appointed('ada'))
      .when({ type, player: 'ada' })
      .thenEvents({ type: happened }, { type: 'InvitationsRenewed' }));
});

describe('the captaincy', () => {
  it('is handed over', () =>
    given(adaAndBea)
      .when({ type: 'AppointCaptain', player: 'bea' })
      .thenState((team) => expect(team).toMatchObject({ captain: 'bea', roster: ['ada', 'bea'] })));

  it('passes, with the place on the roster, to whoever claims the captain’s name', () =>
    given(adaAndBea)
      .when({ type: 'ReplacePlayer', player: 'ada', by: 'cy' })
      .thenState((team) => expect(team).toMatchObject({ captain: 'cy', roster: ['cy', 'bea'] })));

  it('stays within the roster', () =>
    given(adaAndBea).when({ type: 'AppointCaptain', player: 'cy' }).thenRefused('not-on-roster'));
});

describe('a new order', () => {
  it.each([[['bea']], [['bea', 'bea']], [['bea', 'cy']], [['bea', 'ada', 'ada']]])('cannot be %j', (roster) =>
    given(adaAndBea).when({ type: 'ReorderRoster', roster }).thenRefused('roster-differs'),
  );

  it('is not recorded if it is the old one', () =>
    given(adaAndBea)
      .when({ type: 'ReorderRoster', roster: ['ada', 'bea'] })
      .thenEvents());
});

it('gives a sample team no invitations', () =>
  given(founded(true)).when({ type: 'RenewInvitations' }).thenRefused('sample-team'));

it('never lists a player twice, or has a captain who is not on the roster', () => {
  const player = fc.constantFrom('ada', 'bea', 'cy');
  const change = fc.record({
    type: fc.constantFrom('JoinTeam', 'LeaveTeam', 'RemovePlayer', 'AppointCaptain', 'ReorderRoster'),
    player,
    asCaptain: fc.boolean(),
    roster: fc.array(player, { maxLength: 3 }),
  });
  const sound = fc.property(fc.array(change, { size: 'medium' }), (changes) => {
    let team = given(founded()).state;
    for (const next of changes) {
      const decision = teamStream.decide(team, next, undefined);
      if (decision.ok) team = decision.events.reduce(teamStream.evolve, team);
      expect(team.roster).toEqual([...new Set(team.roster)]);
      expect([null, ...team.roster]).toContain(team.captain);
    }
  });
  fc.assert(sound, { seed: 1 });
});
