import { createChance } from '@spellkeeper/chance';
import type { WordLists } from '@spellkeeper/game';
import { checkClaim, findRuns, formatLayout, keyTiles, wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { Claim, Hand, Submission, Tile, TypedHand, WxyzaerdsState } from '@spellkeeper/wxyzaerds';
import { facesIn, type HandDraft } from './hand-draft';

/** What a draft comes to, whichever face the Cobra turns out to show. */
export interface Assessment {
  readonly move: Omit<TypedHand, 'cobra'>;
  /** Null if the rules would refuse the layout. Its points leave out the Cobra's word. */
  readonly score: Pick<Submission, 'formations' | 'points'> | null;
  readonly refusal: string | null;
  /** The claims that would make the layout stand, or raise its score. */
  readonly claims: readonly Claim[];
  readonly asksKey: boolean;
}

/** With real dice the rules draw nothing. */
const chance = createChance('');

export function assess(
  state: WxyzaerdsState,
  hand: Hand,
  draft: HandDraft,
  tiles: readonly Tile[],
  wordLists: WordLists,
): Assessment {
  const { vowels, consonants } = draft.valueDice;
  const runs = [...new Set(findRuns(tiles).map(({ text }) => text))];
  const move = {
    type: 'TypeHand',
    layout: formatLayout(tiles),
    faces: facesIn(draft.roll) || null,
    valueDice: vowels && consonants ? { vowels, consonants } : null,
    key: draft.key ?? false,
    claim: draft.claim && runs.includes(draft.claim.word) ? draft.claim : null,
  } as const;

  // The words are scored while the roll is still to come.
  const lenient = { ...state, typed: { rollsRequired: false } };
  function tryOut(claim: Claim | null): Pick<Assessment, 'score' | 'refusal'> {
    const tried = { ...move, claim, cobra: 'truth' } as const;
    const decision = wxyzaerds.decide(
      lenient,
      { type: 'Move', by: hand.seat, move: tried },
      { chance, wordLists },
    );
    if (!decision.ok) return { score: null, refusal: decision.refusal.message };
    const laid = decision.events.find(
      (event) => event.type === 'HandSubmitted' || event.type === 'WordClaimed',
    );
    return {
      score: laid ? { formations: laid.formations, points: laid.points - laid.cobraBonus } : null,
      refusal: null,
    };
  }

  const claims = runs
    .flatMap((word): Claim[] => [
      { word, as: 'word' },
      { word, as: 'wizard-word' },
    ])
    .filter((claim) => checkClaim(state, claim, wordLists).ok && tryOut(claim).score);
  return { move, ...tryOut(move.claim), claims, asksKey: keyTiles(tiles).length > 0 };
}
