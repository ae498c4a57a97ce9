import {
  DEFAULT_OPTIONS,
  type DiceSet,
  type LetterValues,
  type WxyzaerdsOptions,
} from '@spellkeeper/wxyzaerds';
import type { LetterValueSource, WxyzaerdsOptionsInput } from '../../../graphql/generated/graphql';

/** Every option that a person may choose, but for the number of hands. A game's own options fit. */
export type HouseRules = Omit<WxyzaerdsOptions, 'hands' | 'moderated'>;

export const RULEBOOK: HouseRules = DEFAULT_OPTIONS;

const SOURCES: Record<Exclude<HouseRules['letterValues'], LetterValues>, LetterValueSource> = {
  'dice-set': 'DICE_SET',
  scrabble: 'SCRABBLE',
  'two-dice': 'TWO_DICE',
};

export function houseRulesInput(rules: HouseRules): WxyzaerdsOptionsInput {
  const { letterValues, poolGrows, shortestWord, claims, diceSet } = rules;
  return {
    poolGrows,
    shortestWord,
    claims,
    diceSet,
    startingPool: [...rules.startingPool],
    letterReroll: rules.letterReroll === 'exactly' ? 'EXACTLY' : 'UP_TO',
    letterValues:
      typeof letterValues === 'object' ? { table: letterValues } : { source: SOURCES[letterValues] },
    ties: rules.ties === 'stand' ? 'STAND' : 'PLAY_OFF',
  };
}

export function isOwnDiceSet({ name }: DiceSet): boolean {
  return name !== RULEBOOK.diceSet.name;
}

/** A few words for each way in which the rules differ from the rulebook. */
export function describeHouseRules(rules: HouseRules): string[] {
  const { letterValues, startingPool, diceSet } = rules;
  return [
    rules.shortestWord === 2 && 'Two-letter words count',
    rules.letterReroll === 'exactly' && 'Re-roll exactly the allowance',
    !rules.poolGrows && 'The pool never grows',
    !rules.claims && 'No claims',
    rules.ties === 'stand' && 'A tie stands',
    letterValues === 'scrabble' && 'Scrabble’s letter values',
    letterValues === 'two-dice' && 'Letter values from two dice',
    typeof letterValues === 'object' && 'Own letter values',
    RULEBOOK.startingPool.some((die) => !startingPool.includes(die)) && 'Own starting pool',
    isOwnDiceSet(diceSet) && `Dice: ${diceSet.name}`,
  ].filter((difference) => difference !== false);
}
