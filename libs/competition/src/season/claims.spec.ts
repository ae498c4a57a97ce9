import { fold } from '@spellkeeper/decider';
import { fixtureRules } from '../fixture/decide';
import { RunningSeason } from '../testing/running-season';
import { claimName } from './claims';
import { briefFor } from './squads';

const NAME = 'named-ann';

/** The name is at the head of the home team of the first fixture. */
function withName() {
  const season = new RunningSeason({ teams: 'ABCD', members: 6 }).start();
  const [fixture] = season.open;
  const { rosters } = season.context;
  rosters[fixture.home][0] = NAME;
  const book = (team, player) =>
    season.append([{ type: 'PlayersBooked', division: 1, round: 1, team, players: [player] }]);
  function claim(account) {
    const decision = claimName(season.state, { player: NAME, account }, rosters);
    if (!decision.ok) return decision.refusal.code;
    season.append(decision.events);
    rosters[fixture.home][0] = account;
    return 'claimed';
  }
  return {
    season,
    fixture,
    rosters,
    book,
    claim,
    brief: () => briefFor(season.state, fixture.number, rosters),
  };
}

describe('a player with no account', () => {
  it('is never a Moderator, and a team of them leaves its duties to others', () => {
    const season = new RunningSeason({ teams: 'ABCDEF' });
    season.context.rosters.A = ['named-1', 'named-2'];
    season.context.rosters.B = ['named-3', 'B1'];
    season.start().playRounds();
    const duties = season.state.fixtures.filter(({ playOff }) => !playOff).map(({ duty }) => duty);
    expect(duties.filter(({ team, player }) => team === 'A' || player.startsWith('named-'))).toEqual([]);
    expect(duties.map(({ player }) => player)).toContain('B1');
  });
});

describe('claiming a name', () => {
  it('is refused to someone in a rival team', () => {
    const { claim, fixture } = withName();
    expect(claim(`${fixture.away}1`)).toBe('claim-both-sides');
  });

  it('is refused to someone who has a seat in the same fixture, even one who has left their team', () => {
    const { claim, book, fixture } = withName();
    book(fixture.home, NAME);
    book(fixture.away, 'leaver');
    expect(claim('leaver')).toBe('claim-both-seated');
  });

  it('is refused to the Moderator of a fixture that the name is playing', () => {
    const { season, claim, book, fixture } = withName();
    book(fixture.home, NAME);
    season.append([
      { type: 'ModeratorAssigned', fixture: fixture.number, team: null, player: 'organiser', reason: 'turn' },
      { type: 'FixtureBegan', fixture: fixture.number },
    ]);
    expect(claim('organiser')).toBe('claim-moderating');
  });

  it('keeps the name’s place in a line-up that is still hidden', () => {
    const { claim, brief, fixture, rosters } = withName();
    let state = null;
    const send = (command) => {
      const { events } = fixtureRules.decide(state, command, {
        now: 0,
        outages: [],
        brief: brief(),
        gameFor: String,
      });
      state = fold(fixtureRules.evolve, state, events);
    };
    send({ type: 'AdvanceFixture' });
    const lineUp = state.calls[0].boards.map(() => []).with(-1, [NAME]);
    send({ type: 'HandInLineUp', call: 0, side: 'home', lineUp, by: 'captain' });
    claim('ann');
    // Not at the head of the roster, from where she would be the first reserve anyway.
    rosters[fixture.home].reverse();
    send({ type: 'CloseLineUps' });
    expect(state.calls[0].closed.home.at(-1)).toEqual(['ann']);
  });

  it('gives nobody a second seat in a round', () => {
    const { season, claim, book, brief, fixture, rosters } = withName();
    book(fixture.home, NAME);
    claim('ann');
    expect(brief().squads.home[0].player).toBe(NAME);
    const other = season.open[1];
    rosters[other.home][0] = 'ann';
    expect(briefFor(season.state, other.number, rosters).squads.home[0]).toMatchObject({
      player: 'ann',
      bar: 'booked',
    });
  });
});
