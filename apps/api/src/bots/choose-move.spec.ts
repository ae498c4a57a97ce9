import { createGame, decideGame } from '@spellkeeper/game';
import { BOT_LEVELS } from '@spellkeeper/solver';
import { kindOf } from '../games/game-kinds';
import { gameStream } from '../games/game-stream';
import { shareLists } from '../threads/shared-lists';
import { chooseMove, questionFor } from './choose-move';

const SEED = 'c0ffee'.repeat(10).padEnd(64, '0');

/** Each position of a game between a bot of each level, with the seat to move. */
function* positions(name, options) {
  const kind = kindOf(name);
  const context = { now: 0, seed: SEED, wordLists: kind.wordLists(null), outages: [] };
  const lists = shareLists(context.wordLists);
  const seats = BOT_LEVELS.map((level, side) => ({ side, player: `bot-${level}_hob`, bot: true }));
  const terms = { options: kind.options.parse(options), clock: null, wordLists: {} };
  let decision = createGame(
    kind.rules,
    { ...terms, seats, creator: null, board: null, sample: false },
    context,
  );
  for (let game = null; ;) {
    game = decision.events.reduce(gameStream.evolve, game);
    const seat = game.summary.turn?.seats[0];
    if (seat === undefined) return;
    yield { game, seat };
    const move = chooseMove({ ...questionFor(game, seat), lists, hurryAt: Infinity });
    decision = decideGame(
      game,
      { type: 'MakeMove', by: seat, step: game.rules.step(game.play), move },
      context,
    );
    expect(decision).toMatchObject({ ok: true });
  }
}

it.each([
  ['wxyzaerds', { hands: 1 }],
  ['wordplay', { turnsAsModerator: 1 }],
])('tells a %s bot its level and its own view, and nothing of the seed', (name, options) => {
  const levels = new Set();
  for (const { game, seat } of positions(name, options)) {
    const question = questionFor(game, seat);
    levels.add(question.level);
    const view = game.rules.view(game.play, seat);
    expect(question).toEqual({ rules: name, version: 1, seat, level: BOT_LEVELS[seat], view });
    expect(JSON.stringify(question)).not.toMatch(new RegExp(`${SEED}|${game.summary.commitment}`));
  }
  expect(levels).toEqual(new Set(BOT_LEVELS));
});

it('tells a guessing bot the same, whatever the puzzle and the other racks are', () => {
  const guesses = [...positions('wordplay', { turnsAsModerator: 1 })].filter(({ game }) => game.play.round);
  expect(guesses.length).toBeGreaterThan(100);
  for (const { game, seat } of guesses) {
    const racks = game.play.secrets.racks.map((rack, holder) => (holder === seat ? rack : 'QQQQQQ'));
    const twin = { ...game, play: { ...game.play, secrets: { answer: 'SOMETHING ELSE', racks } } };
    expect(questionFor(twin, seat)).toEqual(questionFor(game, seat));
  }
});
