import { fixtureOf } from '../season/season';
import { moment, seasonWith, weekly } from '../testing/calendars';
import { playByForm } from '../testing/playing-on';
import { standingSwaps, swapChoices } from './swaps';

describe('a Moderator who is away', () => {
  const away = (player: string) =>
    ({
      type: 'NoteAway',
      player,
      from: moment('2031-01-07T00:00'),
      until: moment('2031-01-08T00:00'),
    }) as const;

  it('is replaced by a team-mate, then by another team, then by the organiser, who gives the duty back', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD', members: 2 }).at('2031-01-05T12:00');
    const duty = () => fixtureOf(season.state, 1)!.duty!;
    const reasons = Array.from({ length: 4 }, () => {
      season.send(away(duty().player!));
      return duty().reason;
    });
    expect(reasons).toEqual(['turn', 'stand-in', 'stand-in', 'nobody-available']);
    expect(duty().player).toBe('organiser');
    season.send({ ...away('C2'), type: 'CancelAway' });
    expect(duty().player).toBe('C2');
  });

  it('keeps an undated duty until they go', () => {
    const season = seasonWith(null, { teams: 'ABC' });
    season.send(away('A1'));
    expect(season.open[0]?.duty?.player).toBe('A1');
    expect(season.at('2031-01-07T00:00').open[0]?.duty?.player).toBe('A2');
  });

  it.each([
    [{ player: 'Z1' }, 'one of the season’s teams'],
    [{ until: moment('2031-01-06T00:00') }, 'before the first'],
    [{ from: 0, until: 1 }, 'already passed'],
  ])('is refused for %j', (changes, message) => {
    expect(() => seasonWith(weekly(), { teams: 'ABC' }).send({ ...away('A1'), ...changes })).toThrow(message);
  });
});

describe('a swap', () => {
  function proposed() {
    const season = seasonWith(weekly(), { teams: 'ABCDEF', members: 1 }).at('2031-01-05T12:00');
    const swap = { fixture: 1, other: swapChoices(season.state, 1).find(({ round }) => round > 1)!.number };
    const holders = () =>
      [swap.fixture, swap.other].map((number) => fixtureOf(season.state, number)!.duty!.team!);
    season.send({ type: 'ProposeSwap', ...swap });
    return { season, swap, holders, before: holders() };
  }

  it('happens once both agree', () => {
    const { season, swap, holders, before } = proposed();
    expect(() => season.send({ type: 'AgreeSwap', fixture: swap.other, other: swap.fixture })).toThrow(
      'no longer on offer',
    );
    season.send({ type: 'AgreeSwap', ...swap });
    expect(holders()).toEqual(before.toReversed());
    expect(season.state.swaps).toEqual([]);
  });

  it('lapses once either fixture is played', () => {
    expect(standingSwaps(playByForm(proposed().season).state)).toEqual([]);
  });

  it('is refused if someone would be away, or would moderate their own team', () => {
    const { season, swap, before } = proposed();
    const { startsAt, endsAt } = fixtureOf(season.state, swap.other)!.date!.times!;
    season.send({ type: 'NoteAway', player: `${before[0]}1`, from: startsAt, until: endsAt });
    expect(() => season.send({ type: 'AgreeSwap', ...swap })).toThrow('while they are away');
    const own = season.state.fixtures.find(({ home }) => home === before[0])!;
    expect(() => season.send({ type: 'SwapDuties', fixture: 1, other: own.number })).toThrow(
      'their own team',
    );
  });
});
