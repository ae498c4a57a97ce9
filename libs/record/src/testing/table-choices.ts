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
  if (random.below(200) < mishaps)
    return random.below(8) > 0 ? ruling(world) : entering({ type: 'Resign', seat });
  if (random.below(8) === 0) return entering({ type: 'Undo' });
  if (turn.kind === 'sheet')
    return random.pick([confirming, entering({ type: 'Confirm', side }), entering({ type: 'HandIn' })]);
  if (table.dice === 'typed') return entering({ type: 'Move', ...typedMove(world) });

  const [sender, command] = chooseCommand({ ...world, mishaps: 0, now: -1 });
  const { type, by, move } = command;
  return type === 'MakeMove' && !seats[by]?.bot ? entering({ type: 'Move', by, move }) : [sender, command];
}
