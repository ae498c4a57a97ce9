import { createChance } from '@spellkeeper/chance';
import { pairSwiss } from '../pairing/swiss';
import { swissRequest } from '../pairing/swiss-request';
import { createStage, swissBye, type Stage } from '../table/stage';
import { result } from './results';

export function emptySwiss(size: number): Stage {
  const teams = Array.from({ length: size }, (_, index) => `T${index + 1}`);
  return createStage({ format: 'swiss', teams, fixtures: [] });
}

/** The stage one round on, with results by chance. */
export function playSwissRound(stage: Stage, seed: string): Stage {
  const request = swissRequest(stage, seed);
  const { round } = request;
  const { pairs, resting } = pairSwiss(request);
  const fixtures = pairs.map((pair, index) => {
    const number = stage.fixtures.length + index + 1;
    const home = createChance(seed).pick(`result/${number}`, [0, 0, 0.5, 1, 1]);
    return { ...pair, number, round, playOff: false, result: result(home, 1 - home) };
  });
  return {
    ...stage,
    fixtures: [...stage.fixtures, ...fixtures],
    byes: [...stage.byes, ...(resting ? [swissBye(round, resting)] : [])],
  };
}
