import { wxyzaerds } from '.';
import { after, answer, claim, cobraRerolled, game, lettersRerolled, rolled, started } from './testing/table';

const given = game();
const offered = ({ state }, seat) =>
  Object.entries(wxyzaerds.view(state, seat).may)
    .flatMap(([action, allowed]) => (allowed ? [action] : []))
    .join(' ');

const opening = [started(), rolled()];
const claimed = after(given, opening, claim('SNOD', 'SNOD'));

it.each([
  ['before the game', [], '', ''],
  ['before the roll', [started()], 'roll resign', 'resign'],
  ['after the roll', opening, 'rerollCobra rerollLetters submit claim resign', 'resign'],
  ['after the Cobra', [...opening, cobraRerolled('growth')], 'rerollLetters submit claim resign', 'resign'],
  ['after the letters', [...opening, lettersRerolled([0], 'Y')], 'submit claim resign', 'resign'],
  ['during a claim', claimed, 'withdrawClaim resign', 'answerClaim resign'],
  ['after a failed claim', after(given, claimed, answer(1, false)), 'submit resign', 'resign'],
])('says what the player, the opponent and a spectator may do %s', (_, history, player, opponent) => {
  expect([0, 1, null].map((seat) => offered(given(history), seat))).toEqual([player, opponent, '']);
});

it('shows a spectator the roll in colour, and an open claim', () => {
  const seen = wxyzaerds.view(given(claimed).state, null);
  expect(seen.hand.roll.dice[0]).toEqual({ die: 0, colour: 'brown', face: 'W', value: 4 });
  expect(seen.openClaim).toMatchObject({ seat: 0, word: 'SNOD', awaiting: [1], submission: { points: 9 } });
});
