import { accept, type Decision } from '@spellkeeper/decider';
import type { Claim } from '@spellkeeper/wxyzaerds';
import { claimKey, type Contents } from './contents';
import { barToProposal, MOST_PROPOSALS } from './decide';
import type { DictionaryEvent } from './events';
import { checkWord } from './words';

/** What a game's scoresheet has to say to its Dictionary. */
export interface GameClaims {
  readonly game: string;
  readonly createdAt: number;
  /** Each word that counts there only by a claim or a ruling, once, with the player who first laid it so. */
  readonly words: readonly (Claim & { readonly by: string })[];
}

/**
 * Makes the proposals that come from one game agree with its sheet as it stands, so it does no harm to do it again.
 * It is never refused, since nobody is there to hear.
 */
export function followClaims(contents: Contents, claims: GameClaims, at: number): Decision<DictionaryEvent> {
  const { game, createdAt, words } = claims;
  const lapsed = [...contents.proposals.values()].filter(
    (open) => open.game === game && !words.some(({ word, as }) => word === open.word && as === open.as),
  );
  const proposals = new Map(contents.proposals);
  for (const { word } of lapsed) proposals.delete(word);

  const fresh = words.filter(({ word, as }) => {
    const answered = (contents.dropped.get(word) ?? -1) >= createdAt;
    const heard = contents.claimed.has(claimKey({ game, word, as }));
    return !answered && !heard && checkWord(word).ok && !barToProposal({ ...contents, proposals }, word, as);
  });
  return accept(
    ...lapsed.map(({ word, by }) => ({ type: 'ProposalLapsed', word, by, at }) as const),
    ...fresh
      .slice(0, MOST_PROPOSALS - proposals.size)
      .map(
        ({ word, as, by }) => ({ type: 'WordProposed', word, as, by, at, game, definition: null }) as const,
      ),
  );
}
