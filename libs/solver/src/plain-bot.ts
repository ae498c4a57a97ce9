import { botThat, rerollSpareOrSubmit, wantsAnotherCobra } from './bots/habits';
import { goodSingleWord } from './single-word';

/** Plays one good word a hand, in microseconds: for simulated seasons, the sample league, tests and benchmarks. */
export const plainBot = botThat((turn) => {
  if (wantsAnotherCobra(turn)) return { type: 'RerollCobra' };
  const { layout, dice } = goodSingleWord(turn.view, turn.roll, turn.wordLists);
  return rerollSpareOrSubmit(turn, layout, dice);
});
