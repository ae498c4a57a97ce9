import { at } from '@spellkeeper/decider';
import { bestBy, type Feat, type FeatRules } from '@spellkeeper/game';
import { dieOf, STANDARD_DICE } from './dice';
import { DEFAULT_OPTIONS, type WxyzaerdsOptions } from './options';
import { handId } from './rulings/parts';
import { isVoid } from './rulings/sheet';
import type { RecordedFormation } from './scoring';
import { scores } from './standing';
import type { SheetEntry, WxyzaerdsState } from './state';

type Figure = Pick<Feat, 'kind' | 'value' | 'words' | 'part'>;

export const feats: FeatRules<WxyzaerdsState> = {
  records: [
    { title: 'Best hand', feat: 'hand', measure: 'best', unit: 'point' },
    { title: 'Best word', feat: 'word', measure: 'best', unit: 'point' },
    { title: `Best game of ${DEFAULT_OPTIONS.hands} hands`, feat: 'game', measure: 'best', unit: 'point' },
    { title: 'Most Wizard Words in a game', feat: 'wizard-words', measure: 'best', unit: 'Wizard Word' },
    { title: 'Most Wizard Words in all', feat: 'wizard-words', measure: 'total', unit: 'Wizard Word' },
  ],
  of(state) {
    const houseRules = !scoresAsUsual(state.options);
    return scores(state).flatMap((score, seat) => {
      const hands = state.sheet.filter((hand) => hand.seat === seat && stands(hand, state.options));
      const ordinary = hands.filter(({ playOff }) => !playOff).length;
      const whole =
        state.options.hands === DEFAULT_OPTIONS.hands && ordinary === DEFAULT_OPTIONS.hands && score > 0;
      const game = whole ? [{ kind: 'game', value: score, words: null, part: null }] : [];
      return [...figuresIn(hands), ...game].map((figure) => ({ ...figure, seat, houseRules }));
    });
  },
};

function scoresAsUsual({ letterValues, diceSet }: WxyzaerdsOptions): boolean {
  const sameValues = Object.entries(STANDARD_DICE.values).every(
    ([letter, value]) => diceSet.values[letter] === value,
  );
  const sameFaces = STANDARD_DICE.dice.every(
    ({ faces }, die) => [...dieOf(diceSet, die).faces].join() === [...faces].join(),
  );
  return letterValues === 'dice-set' && sameValues && sameFaces;
}

/** Points that were awarded set no record. And with no Moderator, friends can agree that anything is a word. */
function stands(hand: SheetEntry, { moderated }: WxyzaerdsOptions): boolean {
  const { ruled, points, formations } = hand;
  if (isVoid(hand) || (ruled && ruled.adjustment > 0)) return false;
  const raised = ruled !== null && points > ruled.asPlayed.points;
  return moderated || (!raised && formations.every(({ list }) => list !== 'claim'));
}

function textOf(formations: readonly RecordedFormation[]): string | null {
  return formations.map(({ text }) => text).join(' ') || null;
}

function figuresIn(hands: readonly SheetEntry[]): Figure[] {
  const figures: Figure[] = [];
  const hand = bestBy(hands, ({ points }) => points);
  if (hand) {
    const words = textOf(hand.formations.filter(({ kind }) => kind !== 'invalid'));
    figures.push({ kind: 'hand', value: hand.points, words, part: handId(hand) });
  }

  const laid = hands.flatMap((hand) => hand.formations.map((formation) => ({ ...formation, hand })));
  const word = bestBy(laid, ({ kind, points }) => (kind === 'alphabeta' ? 0 : points));
  if (word) figures.push({ kind: 'word', value: word.points, words: word.text, part: handId(word.hand) });

  const wizardWords = laid.filter(({ kind }) => kind === 'wizard-word');
  if (wizardWords.length > 0) {
    const part = handId(at(wizardWords, wizardWords.length - 1).hand);
    figures.push({ kind: 'wizard-words', value: wizardWords.length, words: null, part });
  }
  return figures;
}
