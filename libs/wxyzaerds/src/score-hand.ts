import type { WordLists } from '@spellkeeper/game';
import type { CobraFace } from './cobra';
import { KEY, WILD } from './dice';
import type { LayoutChecked } from './grid';
import type { Claim, Layout } from './moves';
import { parseLayout } from './notation';
import { DEFAULT_OPTIONS, faceValue } from './options';
import { layDice, type LaidDie } from './placing';
import { scoreLayout, type HandScore } from './scoring';
import type { Roll, WxyzaerdsState } from './state';
import { vocabularyOf } from './vocabulary';

export interface ScoredHand extends HandScore {
  readonly dice: readonly LaidDie[];
}

/** What a score depends on besides the dice. A game's state and its view both fit. */
export type Table = Pick<WxyzaerdsState, 'options' | 'acceptedWords'>;

/** A roll as it finally lies. The Cobra is null only where there is no game, as on the command line. */
export interface ShownDice extends Pick<Roll, 'dice'> {
  readonly cobra: CobraFace | null;
}

/** What a layout scores from a roll, as if `claim` were accepted. The server and the preview both use this. */
export function scoreHand(
  { options, acceptedWords }: Table,
  roll: ShownDice,
  layout: Layout,
  wordLists: WordLists,
  claim: Claim | null = null,
): LayoutChecked<ScoredHand> {
  const dice = layDice(layout, roll.dice);
  if (!dice.ok) return dice;
  const vocabulary = vocabularyOf(wordLists, claim ? [...acceptedWords, claim] : acceptedWords);
  const score = scoreLayout(dice.value, {
    vocabulary,
    shortestWord: options.shortestWord,
    cobra: roll.cobra,
  });
  if (!score.ok) return score;
  const { formations, cobraBonus, total } = score.value;
  return { ok: true, value: { formations, cobraBonus, total, dice: dice.value } };
}

export interface TextHand {
  readonly layout: string;
  readonly cobra: CobraFace | null;
  /** Whether WXYZAERDS is in the Key's colours. */
  readonly keyDice: boolean;
}

/** Scores a text with no game and no roll, under the default options. */
export function scoreText(
  { layout, cobra, keyDice }: TextHand,
  wordLists: WordLists,
): LayoutChecked<HandScore> {
  const tiles = parseLayout(layout);
  if (!tiles.ok) return tiles;
  const dice = tiles.value.map((tile) => ({
    ...tile,
    value: faceValue(tile.wild ? WILD : tile.letter, DEFAULT_OPTIONS, null),
    colour: keyDice ? (KEY[tile.letter] ?? null) : null,
  }));
  const { shortestWord } = DEFAULT_OPTIONS;
  return scoreLayout(dice, { vocabulary: vocabularyOf(wordLists), shortestWord, cobra });
}
