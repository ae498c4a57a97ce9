import type { SeasonCommand } from '../season/decide';
import { isHeld } from '../season/rounds';
import { countingFixtures } from '../season/season';
import { pairOf, playByForm } from '../testing/playing-on';
import { stages } from '../testing/settings';
import { WholeSeason } from '../testing/whole-season';

const reason = 'reason';
const started = (teams: string, settings = {}) => new WholeSeason({ teams, settings }).start();
const refusal = (season: WholeSeason, command: object) =>
  season.attempt({ reason, ...command } as SeasonCommand).refusal?.code;
const undo = (season: WholeSeason, round: number) =>
  season.send({ type: 'UndoRound', division: 1, round, reason });

describe('a penalty', () => {
  const penalty = { type: 'GivePenalty', team: 'A', matchPoints: 2, boardPoints: 0, reason } as const;

  it('can call a play-off in a season that had ended, and lifting it gives the title back', () => {
    const season = started('ABCD');
    playByForm(season);
    season.send(penalty);
    expect(season.state.ending).toBeNull();
    expect(season.open).toMatchObject([{ playOff: true, home: 'A', away: 'B' }]);
    season.send({ type: 'LiftPenalty', penalty: 1, reason });
    expect(season.open).toEqual([]);
    expect(season.state.ending?.champion).toBe('A');
    expect(refusal(season, { type: 'LiftPenalty', penalty: 1 })).toBe('already-lifted');
  });

  it.each([{ matchPoints: 0 }, { matchPoints: -1 }, { matchPoints: 1001 }, { boardPoints: 0.3 }])(
    'is refused with %o',
    (points) => {
      expect(refusal(started('AB'), { ...penalty, ...points })).toBe('bad-penalty');
    },
  );

  it('is refused in a knockout, which has no points', () => {
    expect(refusal(started('AB', stages({ format: 'knockout' })), penalty)).toBe('no-table');
  });
});

describe('a round that is undone', () => {
  it('in a Swiss takes later rounds with it, is paired from the corrected table, and waits', () => {
    const season = started('ABCDEFGH', stages({ format: 'swiss', rounds: 4 }));
    playByForm(season, ({ round }) => round <= 2);
    const stopped = season.open[0];
    const [wrong] = season.state.fixtures;
    const [winner, loser] = [wrong.home, wrong.away].sort();
    season.score(loser + winner, 3, 1);
    undo(season, 2);
    const pointsOf = (team: string) => season.table.find((row) => row.team === team)?.matchPoints;
    const again = countingFixtures(season.state).filter(({ round }) => round > 1);
    expect(again.map(({ round, home, away }) => [round, pointsOf(home) === pointsOf(away)])).toEqual(
      Array(4).fill([2, true]),
    );
    expect(season.fixtures.get(stopped.number)?.cancelled).toBe(true);
    expect(season.open).toEqual([]);
    season.send({ type: 'OpenRound', division: 1, round: 2 });
    expect(playByForm(season).state.ending).not.toBeNull();
  });

  it('in a round robin keeps its pairings, frees its players, and leaves the other rounds alone', () => {
    const season = started('ABCD');
    season.send({ type: 'OpenRound', division: 1, round: 2 });
    season.tell(season.between('AB').number, { type: 'ForfeitFixture', absent: ['home'], reason });
    undo(season, 2);
    const round = season.state.rounds[1];
    expect([isHeld(season.state, round), round.bookings.length]).toEqual([true, 0]);
    expect(season.between('AB')).toMatchObject({ round: 2, result: null });
    expect(season.open.map(pairOf)).toEqual(['AD', 'BC']);
  });

  it('in a knockout takes the final with it', () => {
    const season = started('ABCD', stages({ format: 'knockout' }));
    playByForm(season);
    undo(season, 1);
    expect(season.state.ending).toBeNull();
    expect(countingFixtures(season.state).map((fixture) => [pairOf(fixture), fixture.result])).toEqual([
      ['AD', null],
      ['BC', null],
    ]);
  });

  it('must have opened, and have no play in a stage after it', () => {
    const season = started('ABCD', stages({ format: 'round-robin', qualifiers: 2 }, { format: 'knockout' }));
    expect(refusal(season, { type: 'UndoRound', division: 1, round: 2 })).toBe('round-not-open');
    playByForm(season);
    expect(refusal(season, { type: 'UndoRound', division: 1, round: 3 })).toBe('later-stage-began');
    undo(season, 4);
    undo(season, 3);
    expect(season.state.stages).toHaveLength(1);
  });
});

describe('a fixture that is conceded before its round opens', () => {
  it('is in the table at once, never opens, and can be taken back', () => {
    const season = started('ABCD');
    const { number: fixture } = season.between('AB');
    season.send({ type: 'ConcedeFixture', fixture, absent: ['home'], reason });
    expect(season.table[0]).toMatchObject({ team: 'B', matchPoints: 2, boardPoints: 4, spread: 0 });
    playByForm(season, ({ round }) => round === 1);
    expect(season.fixtures.has(fixture)).toBe(false);
    season.send({ type: 'WithdrawConcession', fixture, reason });
    expect(season.tell(fixture, { type: 'CloseLineUps' }).ok).toBe(true);
    expect(season.between('AB').duty?.player).toMatch(/^[CD]/);
  });
});

describe('a player who is transferred', () => {
  const move = { type: 'TransferPlayer', player: 'A1', from: 'A', to: 'B', reason } as const;
  const barOn = (season: WholeSeason, number: number) =>
    Object.values(season.brief(number)!.squads)
      .flat()
      .find(({ player }) => player === 'A1')?.bar;

  it('cannot play for both teams in one round, but can for the new one in the next', () => {
    const season = started('ABCD');
    season.tell(season.between('AD').number, { type: 'CloseLineUps' });
    season.send(move);
    expect(barOn(season, season.between('BC').number)).toBe('booked');
    season.send({ type: 'OpenRound', division: 1, round: 2 });
    expect(barOn(season, season.between('AB').number)).toBeNull();
  });

  it('after the last round opened cannot play in a play-off', () => {
    const season = started('ABC').playRounds('BA', 'CA');
    season.send(move);
    expect(barOn(season, season.open[0].number)).toBe('joined-late');
  });

  it('into a fixture that they moderate is replaced', () => {
    const season = started('ABCD');
    const { home, duty } = season.between('AD');
    season.send({ ...move, player: duty!.player!, from: duty!.team!, to: home });
    expect(season.between('AD').duty).toMatchObject({
      team: duty!.team,
      player: expect.not.stringMatching(duty!.player!),
    });
  });

  it('does not moderate a fixture in which they still have a seat', () => {
    const season = new WholeSeason({ teams: 'ABC', members: 1 }).start();
    const [{ number }] = season.open;
    season.tell(number, { type: 'CloseLineUps' });
    season.send({ ...move, player: 'B1', from: 'B', to: 'A' });
    season.send({ ...move, to: 'C' });
    expect(season.open[0]).toMatchObject({ number, duty: { player: 'organiser' } });
  });

  it('must be on the roster, as must a new captain', () => {
    expect(refusal(started('AB'), { ...move, player: 'B1' })).toBe('not-on-roster');
    expect(refusal(started('AB'), { type: 'ReplaceCaptain', team: 'A', player: 'B1' })).toBe('not-on-roster');
  });
});
