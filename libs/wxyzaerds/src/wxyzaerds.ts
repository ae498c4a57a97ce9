import type { GameRules } from '@spellkeeper/game';
import { decide } from './decide';
import { evolve } from './evolve';
import { feats } from './feats';
import type { WxyzaerdsMove } from './moves';
import { MOST_PLAYERS, type WxyzaerdsOptions } from './options';
import { recover } from './recover';
import { rulings } from './rulings/rulings';
import type { WxyzaerdsEvent } from './schema';
import { result, scores } from './standing';
import { initial, type WxyzaerdsState } from './state';
import { turn } from './turn';
import { view, type WxyzaerdsView } from './view';

export interface Wxyzaerds {
  readonly options: WxyzaerdsOptions;
  readonly state: WxyzaerdsState;
  readonly move: WxyzaerdsMove;
  readonly event: WxyzaerdsEvent;
  readonly view: WxyzaerdsView;
}

/** Simon Edward Jepps's dice word game. */
export const wxyzaerds: GameRules<Wxyzaerds> = {
  name: 'wxyzaerds',
  version: 1,
  seats: { fewest: 1, most: MOST_PLAYERS },
  initial,
  decide,
  evolve,
  step: (state) => state.step,
  turn,
  scores,
  result,
  rulings,
  feats,
  view: (state, viewer) => view(state, viewer === 'moderator' ? null : viewer),
  // It is played in the open, and has no secret events.
  mayRead: () => true,
  recover,
};
