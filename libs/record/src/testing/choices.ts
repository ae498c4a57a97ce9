import { gameOffers, partsOf } from '@spellkeeper/game';
import { wordListOf } from '@spellkeeper/lexicon';
import { BLANK, CATEGORIES, puzzleListOf } from '@spellkeeper/wordplay';
import { wordplayOptions } from '@spellkeeper/wordplay/schema';
import { ALPHABET } from '@spellkeeper/wxyzaerds';
import { wxyzaerdsOptions } from '@spellkeeper/wxyzaerds/schema';

const triples = (firsts) =>
  [...firsts].flatMap((a) => [...ALPHABET].flatMap((b) => [...ALPHABET].map((c) => a + b + c)));

/** Three-letter answers keep the rounds short. */
const puzzles = (ending) =>
  puzzleListOf(
    CATEGORIES.flatMap((category) =>
      [...'DGLNRST'].flatMap((first) =>
        [...'AEIOU'].map((vowel) => ({ category, answer: first + vowel + ending })),
      ),
    ),
  );

// Any three letters are a Wizard Word if they begin with A to F, a word if with G to P, and otherwise need a claim.
export const LISTS = {
  wxyzaerds: {
    wordLists: { wizardWords: wordListOf(triples('ABCDEF')), dictionary: wordListOf(triples('GHIJKLMNOP')) },
    parse: (options) => wxyzaerdsOptions.parse(options),
  },
  wordplay: {
    wordLists: { housePuzzles: puzzles('N'), clubPuzzles: puzzles('T') },
    parse: (options) => wordplayOptions.parse(options),
  },
};

function wxyzaerdsMoves({ rules, play }, by, random) {
  const { may, hand, pool, options } = rules.view(play, by);
  if (by === 'moderator')
    return options.moderated ? [{ type: 'AnswerClaim', accept: random.below(2) > 0 }] : [];
  const dice = may.submit ? random.shuffle(hand.roll.dice).slice(0, 3) : [];
  const layout = dice.map(({ die, face }, row) => ({
    die,
    row,
    column: 2,
    letter: face === '?' ? 'E' : null,
  }));
  const word = dice.map(({ face }) => (face === '?' ? 'E' : face)).join('');
  const claim = word >= 'Q' ? { word, as: random.pick(['word', 'wizard-word']) } : null;
  return [
    may.roll && { type: 'Roll' },
    may.rerollCobra && { type: 'RerollCobra' },
    may.rerollLetters && {
      type: 'RerollLetters',
      dice: random.shuffle(pool).slice(0, may.rerollLetters.most),
    },
    may.submit && { type: 'SubmitHand', layout, claim },
    may.submit && random.below(3) === 0 && { type: 'SubmitHand', layout: '', claim: null },
    may.answerClaim && { type: 'AnswerClaim', accept: random.below(4) > 0 },
    may.withdrawClaim && { type: 'WithdrawClaim' },
  ].filter(Boolean);
}

/** Guessers peek at the answer. */
function wordplayMoves({ rules, play }, by, random) {
  const { may, allowedCategories, rack, round } = rules.view(play, by);
  if (may.setPuzzle) {
    const text = random.pick([null, `${random.pick([...'dglnrst'])}${random.pick([...'aeiou'])}’r`]);
    return [{ type: 'SetPuzzle', category: random.pick(allowedCategories), text }];
  }
  if (!may.offerLetter) return may.throwDie ? [{ type: 'ThrowDie' }] : [];
  const needed = [...play.secrets.answer].find(
    (letter, square) => round.shown[square] === BLANK && rack.includes(letter),
  );
  return [{ type: 'OfferLetter', letter: needed ?? random.pick([...rack]) }];
}

const MOVES = { wxyzaerds: wxyzaerdsMoves, wordplay: wordplayMoves };

function inLobby({ game: { summary }, random }) {
  const { seats, board } = summary;
  const join = (player) => [
    player,
    { type: 'JoinGame', player, value: `value-of-${player}-${random.below(1000)}` },
  ];
  const unready = seats
    .filter(({ player, bot, value }) => player && !bot && !value)
    .map(({ player }) => join(player));
  if (board) return random.pick([...unready, ...unready, ['umpire', { type: 'StartGame' }]]);
  const newcomer = `player-${100 + random.below(900)}`;
  const seat = random.below(seats.length);
  const leaving = seats[seat].value ? [[seats[seat].player, { type: 'LeaveGame', seat }]] : [];
  const bot = `bot-${100 + random.below(900)}`;
  return random.pick([
    ...unready,
    ...leaving,
    join(newcomer),
    join(newcomer),
    ['player-0', { type: 'AddBot', player: bot }],
  ]);
}

export function ruling({ game, random, now }) {
  const parts = partsOf(game).flatMap(({ id, offers }) => offers.map((offer) => ({ ...offer, part: id })));
  const reversals = game.summary.rulings.map(({ id }) => ({ kind: 'reverse', ruling: id }));
  const offers = [...parts, ...reversals, ...(random.below(4) === 0 ? gameOffers(game) : [])];
  const { as, seats, sides, name, faces, ...decree } = random.pick(
    offers.length > 0 ? offers : [{ kind: 'reverse', ruling: 'none' }],
  );
  if (as) decree.as = random.pick(as);
  if (seats) Object.assign(decree, { seat: random.pick(seats), points: 1 + random.below(9) });
  if (faces) decree.face = random.pick(faces);
  if (decree.layout) decree.layout = '';
  if (sides) decree.side = random.pick(sides);
  return ['umpire', { type: 'Rule', ruling: { id: `ruling-${now}`, reason: 'ab'.repeat(32), decree } }];
}

function mishap(world) {
  const { game, random } = world;
  const { turn, seats } = game.summary;
  const roll = random.below(16);
  const seat = random.below(seats.length);
  if (roll === 0) return [seats[seat].player, { type: 'Resign', seat }];
  if (roll < 5) return ruling(world);
  if (roll < 10) {
    world.now = Math.max(world.now, turn.deadline ?? 0);
    return ['system', { type: 'CheckClock' }];
  }
  const from = Math.max(world.now - 1, world.outages.at(-1)?.to ?? 0);
  world.now = from + 100_000;
  // Another server's clock may be a little ahead of this one's.
  world.outages.push({ from, to: world.now + random.pick([-20, 0, 20]) });
  return random.below(2) === 0 ? ['system', { type: 'CheckClock' }] : null;
}

/** A sender and a command, which the game will usually accept. */
export function chooseCommand(world) {
  const { game, random, mishaps, now } = world;
  const { status, turn, seats, board } = game.summary;
  if (status === 'waiting') return inLobby(world);
  if (status === 'finished') return ruling(world);
  const upset = random.below(100) < mishaps && mishap(world);
  if (upset) return upset;
  if (turn.kind === 'house') return ['system', { type: 'TakeHouseTurn' }];

  const movers = [...seats.keys(), ...(board && turn.kind === 'decision' ? ['moderator'] : [])];
  const moves = movers.flatMap((by) =>
    MOVES[game.rules.name](game, by, random).map((move) => ({ by, move })),
  );
  if (moves.length === 0 || now >= turn.deadline) return ['system', { type: 'CheckClock' }];
  const { by, move } = random.pick(moves);
  return [seats[by]?.player ?? 'umpire', { type: 'MakeMove', by, move, step: game.rules.step(game.play) }];
}
