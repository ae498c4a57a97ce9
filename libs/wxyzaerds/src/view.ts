import type { GameResult } from '@spellkeeper/game';
import { barToClaim } from './claims';
import { COBRA } from './cobra';
import { barToCobraReroll, barToLetterReroll } from './rolling';
import { isPlaying, result, scores, sideScores } from './standing';
import type { HandClaim, WxyzaerdsState } from './state';
import { awaitedOpponents, openClaim } from './turn';

/** What the viewer may do now. */
export interface Actions {
  readonly roll: boolean;
  readonly rerollCobra: boolean;
  /** How many letter dice a re-roll may take. */
  readonly rerollLetters: { readonly fewest: number; readonly most: number } | null;
  readonly submit: boolean;
  readonly claim: boolean;
  readonly answerClaim: boolean;
  readonly withdrawClaim: boolean;
  readonly resign: boolean;
}

export interface OpenClaim extends HandClaim {
  /** The claimant. */
  readonly seat: number;
  /** Opponents who have yet to answer. With none, it waits for the Moderator, who may also answer sooner. */
  readonly awaiting: readonly number[];
}

/** Wxyzaerds is played in the open, so views differ only in `seat` and `may`. */
export interface WxyzaerdsView extends WxyzaerdsState {
  readonly seat: number | null;
  readonly may: Actions;
  readonly openClaim: OpenClaim | null;
  /** By seat, with the tally bonus once it is counted. */
  readonly scores: readonly number[];
  readonly sideScores: readonly number[];
  readonly result: GameResult | null;
}

function actions(state: WxyzaerdsState, seat: number | null, claim: OpenClaim | null): Actions {
  const { options, phase } = state;
  const hand = state.hand?.seat === seat && !claim ? state.hand : null;
  const roll = hand?.roll;
  const most = roll && !barToLetterReroll(hand, roll) ? COBRA[roll.cobra].allowance : 0;
  return {
    roll: roll === null,
    rerollCobra: !!roll && !barToCobraReroll(hand, roll),
    rerollLetters: most > 0 ? { fewest: options.letterReroll === 'exactly' ? most : 1, most } : null,
    submit: !!roll,
    claim: !!roll && !barToClaim(state, hand),
    answerClaim: seat !== null && !!claim?.awaiting.includes(seat),
    withdrawClaim: claim?.seat === seat,
    resign: seat !== null && (phase === 'playing' || phase === 'level') && isPlaying(state, seat),
  };
}

export function view(state: WxyzaerdsState, seat: number | null): WxyzaerdsView {
  const claimed = openClaim(state.hand);
  const claim = state.hand &&
    claimed && { ...claimed, seat: state.hand.seat, awaiting: awaitedOpponents(state) };
  return {
    ...state,
    seat,
    // With real dice every move is the scorer's.
    may: actions(state, state.typed ? null : seat, claim),
    openClaim: claim,
    scores: scores(state),
    sideScores: sideScores(state),
    result: result(state),
  };
}
