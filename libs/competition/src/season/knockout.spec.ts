import { specification } from '@spellkeeper/decider/testing';
import { pairOf, playByForm, rankingOf } from '../testing/playing-on';
import { RunningSeason, TEAM_LETTERS } from '../testing/running-season';
import { stages } from '../testing/settings';
import { choiceIn, type WayOn } from './corrections';
import { seasonRules } from './decide';
import { labelOfFixture, nameOfRound } from './names';
import { countingFixtures } from './season';
import { briefFor } from './squads';

const cup = (teams: string, thirdPlace = false) =>
  new RunningSeason({ teams, settings: stages({ format: 'knockout', thirdPlace }) }).start();
const open = (season: RunningSeason) => season.open.map(pairOf);
const begin = (season: RunningSeason) =>
  season.append([{ type: 'FixtureBegan', fixture: season.open[0]!.number }]);
const choose = (season: RunningSeason, way: WayOn) =>
  season.send({ type: 'ChooseWayOn', division: 1, choice: choiceIn(season.state, 1)!.id, way });

describe('a knockout', () => {
  it.each([2, 3, 5, 8, 11, 17])(
    'of %i needs one fixture fewer, and the top seeds meet in the final',
    (size) => {
      const season = playByForm(cup(TEAM_LETTERS.slice(0, size)));
      expect(season.state.fixtures).toHaveLength(size - 1);
      expect(pairOf(season.state.fixtures.at(-1)!)).toBe('AB');
      expect(season.state.ending).toEqual({ champion: 'A', reason: 'won-final' });
      expect(season.state.endings[0]?.ranking).toHaveLength(size);
    },
  );

  it('gives its byes to the best seeds, names its rounds, and allows no draws', () => {
    const season = cup('ABCDEF');
    expect(open(season)).toEqual(['DE', 'CF']);
    const { state } = playByForm(season);
    expect(state.rounds.map((round) => nameOfRound(state, round))).toEqual([
      'Quarter-finals',
      'Semi-finals',
      'Final',
    ]);
    expect(state.rounds.map(({ terms }) => terms?.drawsAllowed)).toEqual([false, false, false]);
    expect(rankingOf(season)).toBe('1A 2B 3C 3D 5E 5F');
  });

  it('plays for third place beside the final', () => {
    const season = playByForm(cup('ABCD', true), ({ round }) => round === 1);
    expect(open(season)).toEqual(['AB', 'DC']);
    expect([1, 2, 3, 4].map((number) => labelOfFixture(season.state, number))).toEqual([
      null,
      null,
      null,
      'Third place',
    ]);
    season.score('AB', 3, 1);
    expect(season.state.ending).toBeNull();
    season.score('DC', 3, 1);
    expect(rankingOf(season)).toBe('1A 2B 3D 4C');
  });

  it('ends when neither finalist turns up, with both in the final ranking', () => {
    const season = playByForm(cup('ABCD'), ({ round }) => round === 1);
    season.score('AB', 0, 0);
    expect(season.state.ending).toEqual({ champion: null, reason: 'final-forfeited' });
    expect(rankingOf(season)).toBe('1A 1B 3C 3D');
  });

  it('gives a bye to whoever would have met the winner of a double forfeit', () => {
    const season = cup('ABCD', true);
    season.score('AD', 0, 0);
    season.score('CB', 3, 1);
    expect(season.state.ending?.champion).toBe('C');
    expect(rankingOf(season)).toBe('1C 2B 3A 3D');
  });
});

describe('a corrected knockout result', () => {
  const atFinal = () => playByForm(cup('ABCD', true), ({ round }) => round === 1);

  it('changes who is in the next fixtures, if they have not begun', () => {
    const season = atFinal();
    season.append([{ type: 'PlayersBooked', division: 1, round: 2, team: 'A', players: ['A1', 'D1'] }]);
    season.score('DA', 3, 1);
    expect(open(season)).toEqual(['DB', 'AC']);
    expect(season.open.map(({ duty }) => duty?.player)).not.toContain(null);
    expect(briefFor(season.state, season.open[0]!.number, { D: ['D1'] })?.squads.home).toEqual([
      { player: 'D1', bar: null },
    ]);
  });

  it('changes nothing if the winner is the same', () => {
    const season = atFinal();
    begin(season);
    expect(season.score('AD', 4, 0).map(({ type }) => type)).toEqual(['ResultRecorded']);
  });

  it('waits for the organiser once the next fixture has begun', () => {
    const season = playByForm(atFinal());
    season.score('DA', 3, 1);
    expect(choiceIn(season.state, 1)?.atStake.map(pairOf)).toEqual(['AB', 'DC']);
    expect(season.state.ending).toBeNull();
  });

  it('can be kept out of the bracket, until it is corrected again', () => {
    const season = playByForm(atFinal());
    season.score('DA', 3, 1);
    choose(season, 'keep');
    expect(rankingOf(season)).toBe('1A 2B 3C 4D');
    season.score('DA', 4, 0);
    expect(choiceIn(season.state, 1)).not.toBeNull();
  });

  it('can be followed, which replays only what it touches', () => {
    const season = playByForm(cup('ABCDEFGH'));
    season.score('HA', 3, 1);
    choose(season, 'replay');
    expect(countingFixtures(season.state).map(pairOf)).toEqual(['AH', 'DE', 'BG', 'CF', 'BC', 'HD']);
    expect(rankingOf(playByForm(season))).toBe('1B 2D 3C 3H 5A 5E 5F 5G');
  });

  it('is not settled by an answer to an earlier question', () => {
    const season = playByForm(atFinal());
    season.score('DA', 3, 1);
    const choice = choiceIn(season.state, 1)!.id;
    season.score('AD', 0, 0);
    specification(
      seasonRules,
      season.context,
    )(season.events)
      .when({ type: 'ChooseWayOn', division: 1, choice, way: 'replay' })
      .thenRefused('no-such-choice');
  });

  it('that is withdrawn takes its winner out of the next fixture until there is a new one', () => {
    const season = playByForm(cup('ABCD'), ({ round }) => round === 1);
    season.send({ type: 'WithdrawResult', fixture: 1, revision: 2 });
    expect(open(season)).toEqual(['AD']);
    season.score('DA', 3, 1);
    expect(open(season)).toEqual(['DB']);
  });
});
