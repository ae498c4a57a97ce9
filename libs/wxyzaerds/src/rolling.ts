import type { Chance } from '@spellkeeper/chance';
import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import { COBRA, COBRA_FACES, type CobraFace } from './cobra';
import { dieOf } from './dice';
import type { WxyzaerdsEvent } from './schema';
import type { Hand, Roll, WxyzaerdsState } from './state';
import { handName } from './turn';

const PIPS = [1, 2, 3, 4, 5, 6];

export function rollForProvidence(seats: number, chance: Chance): WxyzaerdsEvent {
  const rolls: CobraFace[] = [];
  while (rolls.at(-1) !== 'providence')
    rolls.push(chance.pick(`opening/roll-${rolls.length + 1}`, COBRA_FACES));
  return { type: 'ProvidenceRolled', rolls, starter: (rolls.length - 1) % seats };
}

function throwDice(
  { options }: WxyzaerdsState,
  dice: readonly number[],
  name: string,
  chance: Chance,
): string {
  return dice.map((die) => chance.pick(`${name}/die-${die}`, dieOf(options.diceSet, die).faces)).join('');
}

export function rollDice(state: WxyzaerdsState, hand: Hand, chance: Chance): WxyzaerdsEvent {
  const name = `${handName(hand)}/roll`;
  return {
    type: 'DiceRolled',
    seat: hand.seat,
    faces: throwDice(state, state.pool, name, chance),
    cobra: chance.pick(`${name}/cobra`, COBRA_FACES),
    valueDice:
      state.options.letterValues === 'two-dice'
        ? { vowels: chance.pick(`${name}/vowels`, PIPS), consonants: chance.pick(`${name}/consonants`, PIPS) }
        : null,
    typed: null,
  };
}

const AFTER_A_CLAIM = refuse('reroll-after-claim', 'After a claim you may lay out again, but not re-roll.');

export function barToCobraReroll(hand: Hand, roll: Roll): Refused | null {
  if (roll.cobraRerolled)
    return refuse('cobra-already-rerolled', 'You have had this hand’s one Cobra re-roll.');
  if (roll.rerolled.length > 0)
    return refuse('cobra-too-late', 'The Cobra cannot be re-rolled once letter dice have been.');
  return hand.claim && AFTER_A_CLAIM;
}

export function barToLetterReroll(hand: Hand, roll: Roll): Refused | null {
  if (roll.rerolled.length > 0)
    return refuse('letters-already-rerolled', 'You have had this hand’s one re-roll of letter dice.');
  return hand.claim && AFTER_A_CLAIM;
}

export function rerollCobra(hand: Hand, roll: Roll, chance: Chance): Decision<WxyzaerdsEvent> {
  const bar = barToCobraReroll(hand, roll);
  if (bar) return bar;
  const cobra = chance.pick(`${handName(hand)}/reroll/cobra`, COBRA_FACES);
  return accept({ type: 'CobraRerolled', seat: hand.seat, cobra });
}

function checkChoice({ options, pool }: WxyzaerdsState, roll: Roll, dice: readonly number[]): Refused | null {
  const { name, allowance } = COBRA[roll.cobra];
  if (dice.length === 0) return refuse('no-dice-chosen', 'Choose the dice to re-roll.');
  if (dice.length > allowance)
    return refuse(
      'over-allowance',
      `${name} lets you re-roll ${allowance} dice, and you chose ${dice.length}.`,
    );
  if (options.letterReroll === 'exactly' && dice.length < allowance)
    return refuse('under-allowance', `In this game ${name} re-rolls exactly ${allowance} dice, or none.`);
  for (const [place, die] of dice.entries()) {
    if (!pool.includes(die)) return refuse('die-not-rolled', `Die ${die} was not rolled in this hand.`);
    if (dice.indexOf(die) < place) return refuse('die-repeated', `Die ${die} is chosen twice.`);
  }
  return null;
}

export function rerollLetters(
  state: WxyzaerdsState,
  hand: Hand,
  roll: Roll,
  chosen: readonly number[],
  chance: Chance,
): Decision<WxyzaerdsEvent> {
  const bar = barToLetterReroll(hand, roll) ?? checkChoice(state, roll, chosen);
  if (bar) return bar;
  const dice = state.pool.filter((die) => chosen.includes(die));
  const faces = throwDice(state, dice, `${handName(hand)}/reroll`, chance);
  return accept({ type: 'LettersRerolled', seat: hand.seat, dice, faces });
}
