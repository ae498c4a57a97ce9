import { table } from '../table/table';
import { RunningSeason } from '../testing/running-season';
import { endsOfRounds, lookBack } from './looking-back';

const KEY = { division: 1, stage: 1, group: 1 };

/** Each event is a millisecond after the last, so a moment is a count of events. */
const dated = ({ events }: RunningSeason) => events.map((event, index) => ({ at: index + 1, event }));
const back = (season: RunningSeason, then, key = KEY) => lookBack(dated(season), season.state, key, then);

const points = (stage) =>
  Object.fromEntries(table(stage).map(({ team, matchPoints }) => [team, matchPoints]));

/** A wins all three, B two and C one. Round 1 is A v D and B v C. */
const played = () =>
  new RunningSeason({ teams: 'ABCD' }).start().playRounds('AB', 'AC', 'AD', 'BC', 'BD', 'CD');

it('shows a round as it was known, and as a later correction leaves it', () => {
  const season = played();
  season.score('DA', 4, 0);
  const { asKnown, asCorrected, revisions } = back(season, { round: 1 });
  expect(points(asKnown)).toEqual({ A: 2, B: 2, C: 0, D: 0 });
  expect(points(asCorrected)).toEqual({ A: 0, B: 2, C: 0, D: 2 });
  expect(revisions).toMatchObject([{ was: { verdict: 'home' }, is: { verdict: 'away' }, counts: true }]);
});

it('knows of a correction that came before the moment', () => {
  const season = played();
  const before = season.events.length;
  season.score('DA', 4, 0);
  expect(points(back(season, { at: before }).asKnown)).toEqual({ A: 6, B: 4, C: 2, D: 0 });
  const after = back(season, { at: before + 1 });
  expect(points(after.asKnown)).toEqual({ A: 4, B: 4, C: 2, D: 2 });
  expect(after.revisions).toEqual([]);
});

it('finds no difference once a correction is itself undone', () => {
  const season = played();
  season.score('DA', 4, 0);
  season.score('AD', 3, 1);
  expect(back(season, { round: 3 }).revisions).toEqual([]);
});

it('leaves a play-off that was set aside out of the corrected table', () => {
  const season = played();
  season.score('DA', 4, 0);
  season.score('BA', 3, 1, { playOff: true });
  const at = season.events.length;
  season.score('AD', 3, 1);
  const { asKnown, asCorrected, revisions } = back(season, { at });
  expect([table(asKnown)[0].team, table(asCorrected)[0].team]).toEqual(['B', 'A']);
  expect(revisions.map(({ counts }) => counts)).toEqual([true, false]);
});

it('does not take a later withdrawal for a correction', () => {
  const season = new RunningSeason({ teams: 'ABCD' }).start();
  season.score('BC', 3, 1);
  season.score('AD', 3, 1);
  const before = back(season, { round: 1 });
  season.send({ type: 'WithdrawTeam', team: 'D', reason: 'reason' });
  expect(season.table.map(({ team }) => team)).not.toContain('D');
  expect(back(season, { round: 1 })).toEqual(before);
});

it('keeps a round that has gone back into play, and none after a fixture that has never had a result', () => {
  const over = (season) => [...endsOfRounds(dated(season), season.state, KEY).keys()];
  const season = played();
  season.send({ type: 'WithdrawResult', fixture: season.state.fixtures.at(-1).number, revision: 2 });
  expect(over(season)).toEqual([1, 2, 3]);
  expect(back(season, { round: 3 }).revisions).toMatchObject([{ is: null, counts: true }]);

  const postponed = new RunningSeason({ teams: 'ABCD' }).start();
  postponed.score('AD', 3, 1);
  postponed.send({ type: 'OpenRound', division: 1, round: 2 });
  for (const { home, away, round } of postponed.open) if (round === 2) postponed.score(home + away, 3, 1);
  expect(over(postponed)).toEqual([]);
  postponed.score('BC', 3, 1);
  expect(over(postponed)).toEqual([1, 2]);
});

it('has nothing to show before the start, for a round that is not over, or for a table that there is not', () => {
  const season = new RunningSeason({ teams: 'ABCD' }).start();
  season.score('AD', 3, 1);
  for (const then of [{ at: 0 }, { at: 2 }, { round: 1 }, { round: 0 }, { round: 9 }])
    expect(back(season, then)).toBeNull();
  for (const other of [{ division: 2 }, { stage: 0 }, { group: 2 }])
    expect(back(season, { at: Infinity }, { ...KEY, ...other })).toBeNull();
});
