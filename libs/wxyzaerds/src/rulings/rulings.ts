import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import type { PartDecree, RulingRules, WordLists } from '@spellkeeper/game';
import { EMPTY_TALLY, tallyBonus, type Tally } from '../cobra';
import { ALL_DICE, WILD } from '../dice';
import { formatLayout, MOST_WILDS } from '../notation';
import type { WxyzaerdsEvent } from '../schema';
import { scoreLayout } from '../scoring';
import type { SheetEntry, WxyzaerdsState } from '../state';
import type { Wxyzaerds } from '../wxyzaerds';
import { declarable, FACES, handId, isRulebookWord, partOf, parts } from './parts';
import { layAgain, rescore, ruledVocabulary } from './rescoring';
import { asPlayed, isVoid, resettle } from './sheet';

type State = WxyzaerdsState;
type DecreeOf<Kind> = Extract<PartDecree, { kind: Kind }>;

function placeOnSheet({ sheet }: State, part: string): number {
  return sheet.findIndex((entry) => handId(entry) === part);
}

function checkWord(entry: SheetEntry, decree: DecreeOf<'declare-word'>): Checked<PartDecree> {
  const word = decree.word
    .trim()
    .slice(0, ALL_DICE.length + 1)
    .toUpperCase();
  if (isRulebookWord(word))
    return refuse(
      'rulebook-word',
      `The rules themselves say what ${word} is, and no ruling can change that.`,
    );
  const standings = declarable(entry).get(word);
  if (!standings) return refuse('word-not-in-hand', 'That word was neither laid nor claimed in this hand.');
  if (!standings.includes(decree.as)) return refuse('no-change', `That is how ${word} counts already.`);
  return valid({ ...decree, word });
}

function checkDie(entry: SheetEntry, decree: DecreeOf<'correct-die'>): Checked<PartDecree> {
  const rolled = entry.roll.dice.find(({ die }) => die === decree.die);
  if (!rolled) return refuse('die-not-rolled', `Die ${decree.die} was not rolled in this hand.`);
  const face = decree.face.toUpperCase();
  if (!FACES.includes(face)) return refuse('no-such-face', 'A face is one letter, or ? for the wild.');
  if (face === WILD && entry.roll.dice.filter((other) => other.face === WILD).length >= MOST_WILDS)
    return refuse('too-many-wilds', `The dice have only ${MOST_WILDS} wilds.`);
  return face === rolled.face
    ? refuse('no-change', 'The die shows that face already.')
    : valid({ ...decree, face });
}

function check(
  state: State,
  decree: PartDecree,
  standing: readonly PartDecree[],
  wordLists: WordLists,
): Checked<PartDecree> {
  const hand = placeOnSheet(state, decree.part);
  const entry = at(state.sheet, hand);
  if (decree.kind === 'declare-word') return checkWord(entry, decree);
  if (decree.kind === 'correct-die') return checkDie(entry, decree);
  if (decree.kind !== 'correct-layout') return valid(decree);

  const relaid = layAgain(state, entry.roll, decree.layout);
  if (!relaid.ok) return { ok: false, refusal: relaid.refusal };
  const { laid } = relaid.value;
  const vocabulary = ruledVocabulary(state, hand, standing, wordLists);
  const score = scoreLayout(laid, {
    vocabulary,
    shortestWord: state.options.shortestWord,
    cobra: null,
  });
  if (!score.ok) return { ok: false, refusal: score.refusal };
  const layout = formatLayout(laid);
  return layout === entry.layout
    ? refuse('no-change', 'That is the layout already.')
    : valid({ ...decree, layout });
}

function tallyOf(hands: readonly SheetEntry[]): Tally {
  return hands.reduce((tally, { roll: { cobra } }) => ({ ...tally, [cobra]: tally[cobra] + 1 }), EMPTY_TALLY);
}

/** Nothing until the tallies have been counted. */
function bonusFor({ phase, playOff }: State, hands: readonly SheetEntry[]): number {
  return phase === 'playing' && !playOff ? 0 : tallyBonus(tallyOf(hands));
}

function handsOf({ sheet }: State, seat: number): SheetEntry[] {
  return sheet.filter((entry) => entry.seat === seat && !entry.playOff);
}

function revise(
  state: State,
  part: string,
  standing: readonly PartDecree[],
  wordLists: WordLists,
): WxyzaerdsEvent[] {
  const hand = placeOnSheet(state, part);
  const entry = at(state.sheet, hand);
  const ruled = rescore(state, hand, standing, wordLists);
  const marked = handsOf(state, entry.seat).filter(
    (other) => !(other === entry ? ruled?.voided : isVoid(other)),
  );
  return [{ type: 'HandRescored', hand, ruled, tallyBonus: bonusFor(state, marked) }];
}

function stop({ phase, playOff, players }: State): WxyzaerdsEvent[] {
  if (phase === 'over') return [];
  if (phase === 'level' || playOff) return [{ type: 'HandsStopped' }];
  return [
    { type: 'HandsStopped' },
    { type: 'TalliesCounted', bonuses: players.map(({ tally }) => tallyBonus(tally)) },
  ];
}

function scoresAsPlayed(state: State): number[] {
  return state.players.map((_, seat) => {
    const hands = handsOf(state, seat).map(asPlayed);
    return hands.reduce((sum, { points }) => sum + points, bonusFor(state, hands));
  });
}

export const rulings: RulingRules<Wxyzaerds> = {
  partNoun: 'hand',
  parts,
  partOf,
  check,
  revise,
  sidesOut: ({ sidesOut }) => sidesOut,
  place: (state, placings) => resettle({ ...state, placings }),
  stop,
  scoresAsPlayed,
};
