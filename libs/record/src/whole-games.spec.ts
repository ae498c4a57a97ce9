import { hostEvents } from '@spellkeeper/game/schema';
import fc from 'fast-check';
import { RULEBOOKS } from './rulebooks';
import { playGame } from './testing/played-game';
import { recordOf, verify } from './testing/records';

const shared = {
  seed: fc.noBias(fc.nat()).map(String),
  mishaps: fc.constantFrom(0, 8, 30, 70),
  board: fc.boolean(),
  bots: fc.constantFrom(0, 0, 1),
  per: fc.constantFrom('hand', 'game'),
  dice: fc.constantFrom(null, null, null, 'drawn', 'typed', 'typed'),
};

const wxyzaerdsGames = fc.record({
  ...shared,
  rules: fc.constant('wxyzaerds'),
  seats: fc.constantFrom(2, 2, 3, 5),
  options: fc.record({
    hands: fc.constantFrom(1, 2, 4),
    letterValues: fc.constantFrom('dice-set', 'two-dice'),
    moderated: fc.boolean(),
  }),
});

const wordplayGames = fc.record({
  ...shared,
  rules: fc.constant('wordplay'),
  seats: fc.constantFrom(3, 3, 4),
  options: fc.record({
    turnsAsModerator: fc.constant(1),
    puzzlesSetBy: fc.constantFrom('players', 'players', 'moderator', 'house'),
  }),
});

const played = [
  ...fc.sample(wxyzaerdsGames, { seed: 4, numRuns: 70 }),
  // Pass-and-play is for friendlies, which have no neutral Moderator.
  ...fc
    .sample(wordplayGames, { seed: 4, numRuns: 45 })
    .filter(
      ({ dice, bots, options }) =>
        options.puzzlesSetBy !== 'moderator' || !dice || (dice === 'typed' && !bots),
    ),
].map((plan, place) => playGame({ ...plan, restoredAfter: place % 3 === 0 ? [place % 7, place] : [] }));

it('verifies every whole game, and gives its winners as ruled', async () => {
  for (const history of played) {
    const { seats, result } = history.summary;
    const { faults, winners } = await verify(recordOf(history));
    expect(faults).toEqual([]);
    expect(winners).toEqual(
      seats.filter(({ side }) => result.winners.includes(side)).map(({ player }) => player),
    );
  }
});

it('verifies them without their lists too', async () => {
  const lists = [
    ['dictionary', 'clubPuzzles'],
    ['wizardWords', 'housePuzzles'],
    ['dictionary', 'wizardWords', 'clubPuzzles'],
  ];
  for (const [place, history] of played.entries())
    expect((await verify(recordOf(history), { without: lists[place % lists.length] })).faults).toEqual([]);
});

it('is sampled widely enough to meet every event of a finished game, but for three rare ones', () => {
  const met = new Set(played.flatMap(({ events }) => events.map(({ type }) => type)));
  const all = [hostEvents, ...RULEBOOKS.map(({ events }) => events)].flatMap(Object.keys);
  const excused = ['GameCancelled', 'LotsDrawn', 'WinnerDrawnByLot', 'RacksToppedUp'];
  expect(all.filter((type) => !met.has(type) && !excused.includes(type))).toEqual([]);
});
