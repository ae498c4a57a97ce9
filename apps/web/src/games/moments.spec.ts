import { DEFAULT_OPTIONS, wxyzaerds } from '@spellkeeper/wxyzaerds';
import { extend, latestOf } from './moments';

const happening = (version: number, type: string, body: object) => ({ version, type, body, at: '' });
const seats = [0, 1].map((side) => ({ side, player: null, bot: false }));
const created = happening(1, 'GameCreated', {
  rules: 'wxyzaerds',
  rulesVersion: 1,
  options: DEFAULT_OPTIONS,
  seats,
});
const ann = happening(2, 'SeatTaken', { seat: 0, player: 'ann', bot: false });
const bo = happening(3, 'SeatTaken', { seat: 1, player: 'bo', bot: false });

it('folds each event once when a receipt and the subscription overlap', () => {
  const moments = extend(wxyzaerds, extend(wxyzaerds, [], [created, ann]), [ann, bo]);
  expect(moments.map(({ version }) => version)).toEqual([1, 2, 3]);
  expect(latestOf(moments).game.summary.seats.map(({ player }) => player)).toEqual(['ann', 'bo']);
});

it('waits for a missing event instead of folding past it', () => {
  const moments = extend(wxyzaerds, [], [created]);
  expect(extend(wxyzaerds, moments, [bo])).toBe(moments);
});
