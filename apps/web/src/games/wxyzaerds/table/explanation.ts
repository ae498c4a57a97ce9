import { WILD_VALUE, type Formation, type MultiplierRule, type WordSource } from '@spellkeeper/wxyzaerds';
import { count, figure, listOf } from '../../../ui/wording';

const LISTS: Record<Exclude<WordSource, 'ruling'>, string> = {
  dictionary: 'It is in this game’s dictionary.',
  wizardWords: 'It is in this game’s Wizard Word list.',
  addedWords: 'The club or league has added it to this game’s dictionary.',
  rulebook: 'The rules themselves make it count.',
  claim: 'It was claimed in this game, and the claim was accepted.',
};

const MULTIPLIERS: Record<MultiplierRule, string | null> = {
  plain: null,
  'wizard-with-wild': 'A Wizard Word with the wild is doubled, however long it is',
  key: 'WXYZAERDS in the Key’s colours counts four times',
  'long-wizard': 'A Wizard Word of nine letters or more is trebled',
  wizard: 'A Wizard Word is doubled',
  'long-alphabeta': 'An AlphaBeta of nine dice or more is trebled',
  wxyz: 'The AlphaBeta WXYZ is doubled',
};

/** One rule, and what it does to the score so far. */
export interface Reckoning {
  readonly rule: string;
  readonly effect: string;
}

export function whyItCounts({ kind, list }: Formation): string {
  if (kind === 'invalid') return 'Struck out by a ruling: it scores nothing, and doubles no junction.';
  if (list === 'ruling') return `A ruling made it ${kind === 'word' ? 'an ordinary word' : 'a Wizard Word'}.`;
  return list ? LISTS[list] : 'Its letters follow each other in the alphabet.';
}

function howDiceCount({ kind, dice }: Formation): string {
  const wild = dice.some((die) => die.wild);
  if (kind === 'alphabeta') return `Each die counts 1${wild ? ', and the wild nothing' : ''}`;
  const junctions = dice.filter(({ doubled }) => doubled).map(({ letter }) => letter);
  return [
    'Each die counts its value',
    junctions.length > 0 && `twice for ${listOf(junctions)}, where two words cross`,
    wild && `and ${figure(WILD_VALUE)} for the wild`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The rules that gave a formation its score, in the order that they apply. */
export function reckon(formation: Formation): Reckoning[] {
  const { kind, dice, rule, multiplier, lengthBonus } = formation;
  if (kind === 'invalid') return [];
  const multiplied = MULTIPLIERS[rule];
  return [
    { rule: howDiceCount(formation), effect: figure(dice.reduce((sum, { points }) => sum + points, 0)) },
    ...(multiplied ? [{ rule: multiplied, effect: `× ${multiplier}` }] : []),
    ...(lengthBonus > 0
      ? [{ rule: `A point for each of its ${count(lengthBonus, 'die', 'dice')}`, effect: `+ ${lengthBonus}` }]
      : []),
  ];
}
