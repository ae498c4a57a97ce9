import { countingFixtures } from '../season/season';
import { pairKey } from '../table/stage';
import { pairOf, playByForm } from '../testing/playing-on';
import { RunningSeason } from '../testing/running-season';
import { roundRobin, stages } from '../testing/settings';

function afterRound(last: number, teams: string, settings = {}): RunningSeason {
  return playByForm(new RunningSeason({ teams, settings }).start(), ({ round }) => round <= last);
}

const enter = (season: RunningSeason, team = 'Z') =>
  season.send({ type: 'EnterTeamLate', team, club: team, division: 1, reason: 'reason' });
const inRound = ({ state }: RunningSeason, number: number) =>
  countingFixtures(state)
    .filter(({ round }) => round === number)
    .map(pairOf);

describe('a team that joins a Swiss after round 3', () => {
  it.each([true, false])(
    'starts on 0 with nothing typed in, and is paired in the next round to open (held: %s)',
    (holdRounds) => {
      const season = new RunningSeason({
        teams: 'ABCDEFG',
        settings: stages({ format: 'swiss', rounds: 5, holdRounds }),
      }).start();
      for (const round of [1, 2, 3]) {
        if (holdRounds) season.send({ type: 'OpenRound', division: 1, round });
        if (round === 3 && !holdRounds) enter(season);
        playByForm(season, (fixture) => fixture.round === round);
      }
      if (holdRounds) enter(season);
      expect(season.table.find(({ team }) => team === 'Z')).toMatchObject({ played: 0, matchPoints: 0 });
      expect([1, 2, 3].flatMap((round) => inRound(season, round)).join()).not.toContain('Z');
      expect([...inRound(season, 4).join('')].sort().join('')).toBe('ABCDEFGZ');
    },
  );

  it('is told how to get into a last round that has opened', () => {
    expect(() => enter(afterRound(3, 'ABCDEF', stages({ format: 'swiss', rounds: 4 })))).toThrow(
      'undo round 4',
    );
  });
});

describe('a team that joins a round robin', () => {
  it('takes the resting team’s turns in an odd field, and no fixture moves', () => {
    const season = afterRound(1, 'ABCDE');
    const before = countingFixtures(season.state).map(({ number }) => number);
    const resting = season.state.rounds[2].byes[0];
    enter(season);
    expect(countingFixtures(season.state).map(({ number }) => number)).toEqual(
      expect.arrayContaining(before),
    );
    expect(inRound(season, 3).find((pair) => pair.includes('Z'))).toContain(resting);
    expect(season.state.rounds.map(({ byes }) => byes.length)).toEqual([1, 1, 0, 0, 0, 0, 0]);
  });

  it.each([false, true])(
    'meets everyone in an even field, with the opened rounds left alone (double: %s)',
    (double) => {
      const season = afterRound(1, 'ABCDEF', roundRobin(double));
      const opened = [inRound(season, 1), inRound(season, 2)];
      enter(season);
      const meetings = countingFixtures(season.state).map(double ? pairOf : pairKey);
      expect([inRound(season, 1), inRound(season, 2)]).toEqual(opened);
      expect([meetings.length, new Set(meetings).size]).toEqual(double ? [42, 42] : [21, 21]);
      expect(season.state.rounds).toHaveLength(double ? 15 : 8);
    },
  );

  it('leaves a conceded fixture conceded, wherever it is drawn', () => {
    const season = afterRound(0, 'ABCD');
    const [, , , , ...lastRound] = season.state.fixtures;
    for (const { number: fixture } of lastRound)
      season.send({ type: 'ConcedeFixture', fixture, absent: ['away'], reason: 'reason' });
    enter(season);
    const conceded = countingFixtures(season.state).filter(({ concession }) => concession);
    expect(conceded.map(({ number }) => number)).not.toEqual([5, 6]);
    expect(conceded.map((fixture) => fixture[fixture.walkover![0]]).sort()).toEqual(
      lastRound.map(({ away }) => away).sort(),
    );
  });

  it('goes into the smallest group', () => {
    const season = afterRound(
      0,
      'ABCDE',
      stages({ format: 'round-robin', groups: 2, qualifiers: 1 }, { format: 'knockout' }),
    );
    enter(season);
    expect(season.state.stages[0].groups.map((teams) => teams.join(''))).toEqual(['ADE', 'BCZ']);
  });

  it('is refused once the stage is played out, and if it is in already', () => {
    expect(() => enter(afterRound(3, 'ABCD'))).toThrow('too late');
    expect(() => enter(afterRound(1, 'ABCD'), 'A')).toThrow('already entered');
  });
});

describe('a team that joins a knockout', () => {
  const knockout = stages({ format: 'knockout' });

  it('takes up a bye, even after play has begun', () => {
    const season = afterRound(0, 'ABCDEF', knockout);
    season.score('CF', 3, 1);
    enter(season);
    expect(inRound(season, 1)).toEqual(['DE', 'CF', 'BZ']);
  });

  it('has a full bracket drawn again, but only before any play', () => {
    const season = afterRound(0, 'ABCD', knockout);
    enter(season);
    expect(inRound(season, 1)).toEqual(['DZ']);
    const begun = afterRound(0, 'ABCD', knockout);
    begun.score('AD', 3, 1);
    expect(() => enter(begun)).toThrow('no bye left');
  });
});
