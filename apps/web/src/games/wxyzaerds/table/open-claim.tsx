import { at } from '@spellkeeper/decider';
import type { WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { count, listOf } from '../../../ui/wording';
import { WORD_KIND_NAMES } from '../describe';
import { LaidHand } from './laid-hand';

interface Props {
  readonly view: WxyzaerdsView;
  readonly names: readonly string[];
}

export function OpenClaim({ view: { openClaim: claim, hand, options, seat }, names }: Props): ReactNode {
  if (!claim || !hand?.roll) return null;
  const awaited = listOf(claim.awaiting.map((other) => (other === seat ? 'you' : at(names, other))));
  return (
    <section aria-label="The claim" className="play-area panel animate-rise">
      <h3 className="text-center text-2xl">
        Is {claim.word} a {WORD_KIND_NAMES[claim.as]}?
      </h3>
      <LaidHand submission={claim.submission} roll={hand.roll} options={options} />
      <p className="text-sm">
        If so, the hand scores {count(claim.submission.points, 'point')}, and the word counts for everyone
        from now on. {claim.rejectedBy !== null && `${at(names, claim.rejectedBy)} objected. `}
        Waiting for {awaited || 'the Moderator'}.
      </p>
    </section>
  );
}
