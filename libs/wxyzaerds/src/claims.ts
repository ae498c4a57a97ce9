import type { Chance } from '@spellkeeper/chance';
import { accept, refuse, valid, type Checked, type Decision, type Refused } from '@spellkeeper/decider';
import type { Mover, RulesContext, WordLists } from '@spellkeeper/game';
import { spell } from '@spellkeeper/lexicon';
import { COBRA_WORDS } from './cobra';
import { ALL_DICE } from './dice';
import { WORD_KINDS, type Claim, type Layout } from './moves';
import type { WxyzaerdsEvent } from './schema';
import { scoreHand, type Table } from './score-hand';
import type { Hand, HandClaim, Roll, WxyzaerdsState } from './state';
import { handIn, submissionOf } from './submitting';
import { awaitedOpponents, openClaim, opponentsOf } from './turn';
import { vocabularyOf } from './vocabulary';

const NO_OPEN_CLAIM = refuse('no-open-claim', 'There is no claim waiting for an answer.');

export function barToClaim({ options }: Table, hand: Hand): Refused | null {
  if (!options.claims) return refuse('claims-not-allowed', 'This game is played without claims.');
  return hand.claim && refuse('already-claimed', 'You have made this hand’s one claim.');
}

/** Whether a word can be claimed at all. Gives the claim as it is recorded, in capitals. */
export function checkClaim(table: Table, claim: Claim, wordLists: WordLists): Checked<Claim> {
  const word = claim.word.length <= ALL_DICE.length ? spell(claim.word) : null;
  if (word === null || !WORD_KINDS.includes(claim.as))
    return refuse('bad-claim', 'A claim names one run of the layout, as a word or as a Wizard Word.');
  if (claim.as === 'wizard-word' && COBRA_WORDS.includes(word))
    return refuse('cobra-word-claimed', `${word} is a Cobra Word, and so can never be a Wizard Word.`);
  const known = vocabularyOf(wordLists, table.acceptedWords)(word);
  if (known && (known.kind === 'wizard-word' || claim.as === 'word')) {
    const kind = known.kind === 'word' ? 'word' : 'Wizard Word';
    return refuse('claim-not-needed', `${word} already counts as a ${kind}, so there is nothing to claim.`);
  }
  return valid({ word, as: claim.as });
}

export function makeClaim(
  state: WxyzaerdsState,
  hand: Hand,
  roll: Roll,
  move: { readonly layout: Layout; readonly claim: Claim },
  { wordLists }: RulesContext,
): Decision<WxyzaerdsEvent> {
  const claim = barToClaim(state, hand) ?? checkClaim(state, move.claim, wordLists);
  if (!claim.ok) return claim;
  const score = scoreHand(state, roll, move.layout, wordLists, claim.value);
  if (!score.ok) return refuse(score.refusal.code, score.refusal.message);
  if (!score.value.formations.some(({ text }) => text === claim.value.word))
    return refuse('claim-not-laid', `${claim.value.word} is not one of the layout’s runs.`);
  return accept({ type: 'WordClaimed', seat: hand.seat, ...claim.value, ...submissionOf(score.value) });
}

function outcome(
  type: 'ClaimAccepted' | 'ClaimTurnedDown' | 'ClaimLapsed' | 'ClaimWithdrawn',
  { seat }: Hand,
  { word, as }: HandClaim,
): WxyzaerdsEvent {
  return { type, seat, word, as };
}

function uphold(state: WxyzaerdsState, hand: Hand, claim: HandClaim, chance: Chance): WxyzaerdsEvent[] {
  return [outcome('ClaimAccepted', hand, claim), ...handIn(state, hand, claim.submission, chance)];
}

/** Ends an open claim if the opponents' answers have decided it. */
export function settleClaim(state: WxyzaerdsState, chance: Chance): WxyzaerdsEvent[] {
  const { hand, options } = state;
  const claim = openClaim(hand);
  if (!hand || !claim) return [];
  if (claim.rejectedBy !== null) return options.moderated ? [] : [outcome('ClaimTurnedDown', hand, claim)];
  if (awaitedOpponents(state).length > 0) return [];
  // A solo player has nobody to ask but the Moderator, if there is one.
  if (options.moderated && opponentsOf(state, hand.seat).length === 0) return [];
  return uphold(state, hand, claim, chance);
}

export function answerClaim(
  state: WxyzaerdsState,
  by: Mover,
  accepted: boolean,
  chance: Chance,
): Decision<WxyzaerdsEvent> {
  const { hand, options } = state;
  const claim = openClaim(hand);
  if (!hand || !claim) return NO_OPEN_CLAIM;
  const answer: WxyzaerdsEvent = { type: 'ClaimAnswered', by, accept: accepted };

  if (by === 'moderator') {
    if (!options.moderated) return refuse('no-moderator', 'This game has no Moderator.');
    if (accepted) return accept(answer, ...uphold(state, hand, claim, chance));
    return accept(answer, outcome('ClaimTurnedDown', hand, claim));
  }
  if (!opponentsOf(state, hand.seat).includes(by))
    return refuse('not-an-opponent', 'Only an opponent who is still playing may answer a claim.');
  if (claim.acceptedBy.includes(by) || claim.rejectedBy === by)
    return refuse('claim-already-answered', 'You have answered this claim.');
  if (claim.rejectedBy !== null)
    return refuse('claim-with-moderator', 'An opponent has objected, so the Moderator decides this claim.');
  return accept(answer);
}

export function withdrawClaim({ hand }: WxyzaerdsState, by: Mover): Decision<WxyzaerdsEvent> {
  const claim = openClaim(hand);
  if (!hand || !claim) return NO_OPEN_CLAIM;
  if (by !== hand.seat) return refuse('not-your-claim', 'Only the player who made a claim may withdraw it.');
  return accept(outcome('ClaimWithdrawn', hand, claim));
}

export function lapseClaim(hand: Hand, claim: HandClaim): Decision<WxyzaerdsEvent> {
  return accept(outcome('ClaimLapsed', hand, claim));
}
