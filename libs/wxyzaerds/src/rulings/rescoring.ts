import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import type { PartDecree, WordLists, WordStanding } from '@spellkeeper/game';
import { WILD, type RolledDie } from '../dice';
import type { Claim } from '../moves';
import { parseLayout } from '../notation';
import { laidDiceOf, layDice, type LaidDie } from '../placing';
import { isAlphaBeta, scoreLayout } from '../scoring';
import type { Roll, SheetEntry, Submission, WxyzaerdsState } from '../state';
import { submissionOf } from '../submitting';
import { facesFor, facesOf, typedDice } from '../typed-dice';
import { vocabularyOf, type KnownWord, type Vocabulary } from '../vocabulary';
import { failedClaim } from './parts';
import { asPlayed, type HandRescored } from './sheet';

type Declared = ReadonlyMap<string, WordStanding>;

const RULED_KINDS = { valid: 'word', ordinary: 'word', wizard: 'wizard-word', invalid: 'invalid' } as const;

/** The last word on each word. */
function declaredIn(decrees: readonly PartDecree[]): Declared {
  return new Map(
    decrees.flatMap((decree) => (decree.kind === 'declare-word' ? [[decree.word, decree.as]] : [])),
  );
}

/** The words that counted when a hand was played, as these decrees change them. */
export function ruledVocabulary(
  { sheet }: WxyzaerdsState,
  hand: number,
  decrees: readonly PartDecree[],
  wordLists: WordLists,
): Vocabulary {
  const accepted = sheet
    .slice(0, hand + 1)
    .flatMap(({ claim }): Claim[] => (claim?.status === 'accepted' ? [claim] : []));
  const listed = vocabularyOf(wordLists, accepted);
  const declared = declaredIn(decrees);
  return (word) => {
    const standing = declared.get(word);
    if (!standing) return listed(word);
    return (standing === 'valid' && listed(word)) || { kind: RULED_KINDS[standing], list: 'ruling' };
  };
}

/** The claimed layout takes the place of the one handed in, once a ruling grants what the claim needed. */
function layoutThatCounts(played: SheetEntry, declared: Declared): Submission {
  const claim = failedClaim(played);
  const standing = claim && declared.get(claim.word);
  if (!claim || !standing || standing === 'invalid') return played;
  const laidAnyway = played.formations.some(({ text }) => text === claim.word);
  return !laidAnyway || (standing === 'wizard' && claim.as === 'wizard-word') ? claim.submission : played;
}

interface Dice {
  readonly rolled: readonly RolledDie[];
  readonly laid: LaidDie[];
}

function diceOf({ options }: WxyzaerdsState, { valueDice, typed }: Roll, faces: string): RolledDie[] {
  return typedDice(options, faces, { valueDice, key: typed?.key ?? false });
}

/** Another layout for a typed-in hand. If its whole roll was not typed, the layout itself says what the dice were. */
export function layAgain(state: WxyzaerdsState, roll: Roll, layout: string): Checked<Dice> {
  const tiles = parseLayout(layout);
  if (!tiles.ok) return tiles;
  if (tiles.value.length > state.pool.length)
    return refuse('too-many-dice', `That takes ${tiles.value.length} dice, which is more than the pool has.`);
  const rolled = roll.typed?.whole ? roll.dice : diceOf(state, roll, facesFor(tiles.value));
  const laid = layDice(layout, rolled);
  return laid.ok ? valid({ rolled, laid: laid.value }) : laid;
}

/** Corrections are made in order. A layout that the dice can no longer make is passed over. */
function corrected(state: WxyzaerdsState, played: SheetEntry, decrees: readonly PartDecree[]): Dice {
  let rolled = played.roll.dice;
  let laid = laidDiceOf({ ...layoutThatCounts(played, declaredIn(decrees)), roll: played.roll });
  for (const decree of decrees) {
    if (decree.kind === 'correct-die') {
      const faces = rolled.map(({ die, face }) => (die === decree.die ? decree.face : face));
      const now = diceOf(state, played.roll, faces.join(''));
      rolled = now;
      laid = laid.map((before) => {
        const die = at(now, before.die);
        const wild = die.face === WILD;
        return { ...before, ...die, wild, letter: wild ? before.letter : die.face };
      });
    }
    if (decree.kind === 'correct-layout') {
      const relaid = layAgain(state, { ...played.roll, dice: rolled }, decree.layout);
      if (relaid.ok) ({ rolled, laid } = relaid.value);
    }
  }
  return { rolled, laid };
}

type Scored = Submission & { readonly faces: string };

function scoreAgain(
  state: WxyzaerdsState,
  hand: number,
  decrees: readonly PartDecree[],
  wordLists: WordLists,
): Scored {
  const played = asPlayed(at(state.sheet, hand));
  if (decrees.every(({ kind }) => kind === 'adjust-points' || kind === 'void-part')) {
    const { roll, layout, dice, formations, cobraBonus, points } = played;
    return { faces: facesOf(roll.dice), layout, dice, formations, cobraBonus, points };
  }
  const { rolled, laid } = corrected(state, played, decrees);
  const known = ruledVocabulary(state, hand, decrees, wordLists);
  // A corrected die can leave a run that is nothing at all.
  const vocabulary = (run: string): KnownWord | null =>
    known(run) ?? (isAlphaBeta(run) ? null : { kind: 'invalid', list: 'ruling' });
  const { shortestWord } = state.options;
  const score = scoreLayout(laid, { vocabulary, shortestWord, cobra: played.roll.cobra });
  if (!score.ok) throw new Error(`A layout that was accepted cannot be scored. ${score.refusal.message}`);
  return { faces: facesOf(rolled), ...submissionOf({ ...score.value, dice: laid }) };
}

/** What a hand comes to under these decrees. */
export function rescore(
  state: WxyzaerdsState,
  hand: number,
  decrees: readonly PartDecree[],
  wordLists: WordLists,
): HandRescored['ruled'] {
  if (decrees.length === 0) return null;
  const scored = scoreAgain(state, hand, decrees, wordLists);
  const adjustment = decrees.reduce(
    (sum, decree) => sum + (decree.kind === 'adjust-points' ? decree.points : 0),
    0,
  );
  const voided = decrees.some(({ kind }) => kind === 'void-part');
  return { ...scored, points: voided ? 0 : scored.points + adjustment, adjustment, voided };
}
