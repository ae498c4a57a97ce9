import { createChance } from '@spellkeeper/chance';
import {
  createStage,
  pairSwiss,
  resultOfScores,
  swissRequest,
  type Meeting,
  type SwissRequest,
} from '@spellkeeper/competition';

const ROUNDS_PLAYED = 9;

/** The request for the tenth round of an event in which the stronger tend to win, and about one in ten is drawn. */
export function lateRound(entrants: number, seed: string): SwissRequest {
  const chance = createChance(seed);
  const teams = Array.from({ length: entrants }, (_, index) => `team-${index}`);
  const fixtures: Meeting[] = [];
  const next = (): SwissRequest => swissRequest(createStage({ format: 'swiss', teams, fixtures }), seed);
  for (let round = 1; round <= ROUNDS_PLAYED; round++) {
    const score = (team: string): number =>
      chance.below(`strength/${team}`, 5) + chance.below(`luck/${round}/${team}`, 7);
    for (const { home, away } of pairSwiss(next()).pairs) {
      const result = resultOfScores({ home: score(home), away: score(away) });
      fixtures.push({ number: fixtures.length + 1, round, home, away, playOff: false, result });
    }
  }
  return next();
}
