import type { WordLists } from '@spellkeeper/game';
import { checkClaim, findRuns, scoreHand } from '@spellkeeper/wxyzaerds';
import type { Claim, Roll, WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import { layoutOf, type Draft } from './draft';

export interface PossibleClaim extends Claim {
  /** The hand's score if the claim is accepted. */
  readonly total: number;
}

/** Every claim that the rules would take with this layout. */
export function possibleClaims(
  view: WxyzaerdsView,
  roll: Roll,
  draft: Draft,
  lists: WordLists,
): PossibleClaim[] {
  if (!view.may.claim) return [];
  const runs = findRuns(draft.pieces.map((piece) => ({ ...piece, wild: false })));
  return [...new Set(runs.map(({ text }) => text))]
    .flatMap((word): Claim[] => [
      { word, as: 'word' },
      { word, as: 'wizard-word' },
    ])
    .flatMap((claim) => {
      const score = checkClaim(view, claim, lists).ok && scoreHand(view, roll, layoutOf(draft), lists, claim);
      return score && score.ok ? { ...claim, total: score.value.total } : [];
    });
}
