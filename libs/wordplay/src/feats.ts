import { at } from '@spellkeeper/decider';
import { bestBy, type FeatRules } from '@spellkeeper/game';
import { DEFAULT_OPTIONS } from './options';
import { roundId } from './rulings/parts';
import { asPlayed } from './rulings/rounds';
import type { FinishedRound, WordplayState } from './state';

export const feats: FeatRules<WordplayState> = {
  records: [
    { title: 'Best round', feat: 'round', measure: 'best', unit: 'point' },
    { title: 'Most rounds won in a game', feat: 'rounds-won', measure: 'best', unit: 'round' },
    { title: 'Most rounds won in all', feat: 'rounds-won', measure: 'total', unit: 'round' },
  ],
  of({ players, rounds, options: { tileSet } }) {
    const letters = Object.keys({ ...tileSet, ...DEFAULT_OPTIONS.tileSet });
    const houseRules = letters.some((letter) => tileSet[letter] !== DEFAULT_OPTIONS.tileSet[letter]);
    const counted = rounds.filter(({ outcome }) => outcome === 'won');
    return players.flatMap((_, seat) => {
      // Points that a ruling awarded set no record.
      const earned = (round: FinishedRound): number =>
        Math.min(at(round.points, seat), at(asPlayed(round).points, seat));
      const best = bestBy(counted, earned);
      const won = counted.filter(({ winners, playOff }) => !playOff && winners.includes(seat));
      const lastWon = won.at(-1);
      const figures = [
        best && {
          kind: 'round',
          value: earned(best),
          words: best.answer,
          part: roundId(best.number),
        },
        lastWon && { kind: 'rounds-won', value: won.length, words: null, part: roundId(lastWon.number) },
      ];
      return figures.flatMap((figure) => (figure ? { ...figure, seat, houseRules } : []));
    });
  },
};
