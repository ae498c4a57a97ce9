import type { PlayedFeat } from '@spellkeeper/competition/standings';
import { at } from '@spellkeeper/decider';
import { isReady, placingsUnder, sidesOf, type GameSummary } from '@spellkeeper/game';

/** One person can type in, or play on one device, any friendly at all. It counts once every side has confirmed it. */
function restsOnOneWord(summary: GameSummary): boolean {
  const { table } = summary;
  return table !== null && table.confirmations.filter(({ own }) => own).length < sidesOf(summary).length;
}

/** Games with a bot or a guest, and games alone, are practice. In a sample league the bots are the players. */
export function isPractice(summary: GameSummary): boolean {
  const { seats, sample, board } = summary;
  if (!board && restsOnOneWord(summary)) return true;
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
