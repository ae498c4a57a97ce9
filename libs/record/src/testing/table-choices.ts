import { ALPHABET, COBRA_FACES } from '@spellkeeper/wxyzaerds';
import { chooseCommand, ruling } from './choices';

/** A move of Wxyzaerds with real dice. The test lists need a claim for any three letters from Q on. */
function typedMove({ game: { rules, play }, random }) {
  const { hand, openClaim, pool, sheet, players } = rules.view(play, null);
  if (openClaim) {
    const by = openClaim.awaiting[0] ?? 'moderator';
    return { by, move: { type: 'AnswerClaim', accept: random.below(2) > 0 } };
  }
  if (sheet.length === 0 && random.below(2) === 0)
    return { by: hand.seat, move: { type: 'NameStarter', seat: random.below(players.length) } };
  const faces = pool.map(() => random.pick([...ALPHABET])).join('');
  const layout = random.pick([faces.slice(0, 3), faces.slice(0, 2) + 'e', '']);
  const move = {
    type: 'TypeHand',
    layout,
    cobra: random.pick(COBRA_FACES),
    faces: random.pick([faces, null]),
    valueDice: { vowels: 2, consonants: 5 },
    key: false,
    claim: layout >= 'Q' ? { word: layout.toUpperCase(), as: 'word' } : null,
  };
  return { by: hand.seat, move };
}

/** A move of Wordplay with real tiles. Two offers in three are of a letter that the puzzle needs. */
function typedWordplayMove({ game: { rules, play }, random }) {
  const { round, nextRound, allowedCategories } = rules.view(play, null);
  if (!round) {
    if (random.below(4) === 0) return { by: 1, move: { type: 'NameFirstModerator', seat: 1 } };
    const text = ['SEA ', ...[1, 2, 3].map(() => random.pick([...'AEILNORT']))].join('');
    return { by: nextRound.moderator, move: { type: 'SetPuzzle', category: allowedCategories[0], text } };
  }
  const letter = random.pick([...(random.below(3) > 0 ? play.secrets.answer : ALPHABET)]);
  const move = { type: 'TypeGo', pips: 1 + random.below(6), letter, tiles: random.pick([1, 1, 2]) };
  return { by: round.seat, move };
}

/** As `chooseCommand`, for a game that is at a table or on its way to one. */
export function chooseAtTable(world) {
  const { game, random, mishaps } = world;
  const { status, table, seats, turn } = game.summary;
  const seat = random.below(seats.length);
  const { player, side, bot } = seats[seat];
  const confirming = [player, { type: 'ConfirmSheet', step: table?.step, side }];
  if (!table)
    return random.below(4) > 0
      ? [player, { type: 'SendToTable', side }]
      : ['umpire', { type: 'SendToTable', side: null }];
  if (status === 'finished') return random.below(3) > 0 ? ruling(world) : confirming;
  if (!table.scorer || random.below(20) === 0) {
    const scorer = bot ? 'friend' : random.pick([player, 'friend']);
    return [scorer, { type: 'TakeScoring', scorer }];
  }

  const entering = (entry) => [table.scorer, { type: 'ScoreAtTable', step: table.step, entry }];
  if (status === 'waiting') return entering({ type: 'Start', value: 'a-value-from-the-phone' });
  if (table.dice === 'drawn') {
    const [sender, command] = chooseCommand({ ...world, now: -1 });
    return [seats.some((held) => held.player === sender && !held.bot) ? table.scorer : sender, command];
  }
  if (random.below(200) < mishaps)
    return random.below(8) > 0 ? ruling(world) : entering({ type: 'Resign', seat });
  if (random.below(8) === 0) return entering({ type: 'Undo' });
  if (turn.kind === 'sheet')
    return random.pick([confirming, entering({ type: 'Confirm', side }), entering({ type: 'HandIn' })]);
  if (random.below(12) === 0)
    return entering({
      type: 'Scores',
      scores: seats.map(() => random.below(3)),
      winner: random.pick([null, side]),
    });
  return entering({
    type: 'Move',
    ...(game.rules.name === 'wordplay' ? typedWordplayMove : typedMove)(world),
  });
}
