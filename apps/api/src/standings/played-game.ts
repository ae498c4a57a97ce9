import type { PlayedFeat } from '@spellkeeper/competition/standings';
import { at } from '@spellkeeper/decider';
import { isReady, placingsUnder, type GameSummary } from '@spellkeeper/game';

/** Games with a bot or a guest, and games alone, are practice. In a sample league the bots are the players. */
export function isPractice({ seats, sample, board }: GameSummary): boolean {
  if (new Set(seats.map(({ side }) => side)).size < 2) return true;
  return sample ? !board : seats.some(({ bot, guest }) => bot || guest);
}

/** Whether its result came from play, rather than from a ruling or from a side that never turned up. */
export function wasPlayedOut({ result, rulings, seats }: GameSummary): boolean {
  if (!result || result.voided || placingsUnder(rulings).forfeited.length > 0) return false;
  return !result.sides.some(
    ({ left, score }, side) =>
      left && score === 0 && !seats.some((seat) => seat.side === side && isReady(seat)),
  );
}

export function featsIn({ result, seats }: GameSummary): PlayedFeat[] {
  return (result?.feats ?? []).flatMap(({ seat, kind, value, words, part, houseRules }) => {
    const { player } = at(seats, seat);
    return player ? { player, kind, value, words, part, houseRules } : [];
  });
}
