import type { GameRules } from '@spellkeeper/game';
import { decide } from './decide';
import { evolve } from './evolve';
import { feats } from './feats';
import type { WordplayMove } from './moves';
import { FEWEST_PLAYERS, MOST_PLAYERS, type WordplayOptions } from './options';
import { recover } from './recover';
import { rulings } from './rulings/rulings';
import type { WordplayEvent } from './schema';
import { result, roundWins } from './standing';
import { initial, type WordplayState } from './state';
import { turn } from './turn';
import { mayRead, view, type WordplayView } from './view';

export interface Wordplay {
  readonly options: WordplayOptions;
  readonly state: WordplayState;
  readonly move: WordplayMove;
  readonly event: WordplayEvent;
  readonly view: WordplayView;
}

/** The letter-tile guessing game. */
export const wordplay: GameRules<Wordplay> = {
  name: 'wordplay',
  version: 1,
  seats: { fewest: FEWEST_PLAYERS, most: MOST_PLAYERS },
  initial,
  decide,
  evolve,
  step: (state) => state.step,
  turn,
  scores: roundWins,
  result,
  rulings,
  feats,
  view,
  mayRead,
  recover,
};
