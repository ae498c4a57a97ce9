import { annalsOf, played } from '../testing/played';
import { afterPeriod, afterRest, isProvisional, UNRATED } from './glicko';
import { rateGame } from './rate-game';

const DAY = 86_400_000;
const settled = (rating) => ({ rating, deviation: 80, volatility: 0.06 });
const after = (finish, before = {}) =>
  Object.fromEntries(rateGame(played(1, finish).sides, (player) => before[player] ?? UNRATED));
const latest = (games, player) => annalsOf(games).ratings('dice').of(player).latest;

describe('rating a game', () => {
  it('moves two newcomers apart by the same amount, and a draw not at all', () => {
    const { ann, bo } = after('ann > bo');
    expect([ann.rating, bo.rating, ann.deviation].map(Math.round)).toEqual([1662, 1338, 290]);
    expect(after('ann = bo').ann.rating).toBe(1500);
  });

  it('gives each of several players one result against every other', () => {
    const before = { ann: settled(1400), bo: settled(1500), cy: settled(1600), di: settled(1700) };
    expect(after('ann > bo = cy > di', before).bo).toEqual(
      afterPeriod(before.bo, [
        { ...before.ann, score: 0 },
        { ...before.cy, score: 0.5 },
        { ...before.di, score: 1 },
      ]),
    );
  });

  it('rates partners by their side’s mean, as one game', () => {
    const before = { ann: settled(1800), bo: settled(1200), cy: settled(1550), di: settled(1450) };
    const { ann, bo, cy } = after('ann+bo > cy+di', before);
    const gain = afterPeriod(settled(1500), [{ ...settled(1500), score: 1 }]).rating - 1500;
    expect(ann.rating - 1800).toBeCloseTo(gain);
    expect(bo.rating - 1200).toBeCloseTo(gain);
    expect(cy.rating - 1550).toBeCloseTo(-gain);
  });
});

describe('a rating over time', () => {
  it('grows less sure with each whole week away, up to a newcomer’s', () => {
    const back = (days) => latest([played(1, 'ann > bo'), played(2, 'ann > cy', { at: days * DAY })], 'ann');
    expect(back(6).deviation).toBe(back(0).deviation);
    expect(back(7).deviation).toBeGreaterThan(back(6).deviation);
    expect(afterRest(settled(1500), 52).deviation).toBeCloseTo(109.77);
    expect(afterRest(settled(1500), 5000).deviation).toBe(350);
  });

  it('is provisional for the first few games, and is listed below settled ones', () => {
    const draws = (count) => Array.from({ length: count }, (_, game) => played(game, 'ann = bo'));
    expect([3, 4].map((count) => isProvisional(latest(draws(count), 'ann')))).toEqual([true, false]);
    const list = annalsOf([...draws(6), played(9, 'cy > di')]).ratings('dice');
    expect(list.table(['di', 'cy', 'bo', 'ann', 'nobody']).map(({ rank, id }) => `${rank} ${id}`)).toEqual([
      '1 ann',
      '1 bo',
      '3 cy',
      '4 di',
    ]);
  });

  it('is kept apart for each game', () => {
    const annals = annalsOf([played(1, 'ann > bo'), played(2, 'bo > ann', { rules: 'tiles' })]);
    expect(
      ['dice', 'tiles'].map((rules) => Math.round(annals.ratings(rules).of('ann').latest.rating)),
    ).toEqual([1662, 1338]);
  });

  it('changes for someone who never met either player, when an old result is overturned', () => {
    const annals = annalsOf([played(1, 'ann > bo'), played(2, 'ann > cy'), played(3, 'cy > di')]);
    const before = annals.ratings('dice').of('di').latest.rating;
    annals.setGame('game-1', played(1, 'bo > ann'));
    expect(annals.ratings('dice').of('di').latest.rating).toBeLessThan(before);
  });
});
