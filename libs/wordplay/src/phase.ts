import { placesLeft } from './rotation';
import { isPlaying, isUnopposed, leaders, sidesOf } from './standing';
import type { WordplayState } from './state';

function phaseOf(state: WordplayState): WordplayState['phase'] {
  // Its seed is public, so no ruling can make a game that is over go on.
  if (state.phase === 'over') return 'over';
  if (state.round) return 'guessing';
  if (isUnopposed(state)) return 'over';
  if (state.playOff ? !state.playOff.played : placesLeft(state).length > 0) return 'setting';
  // Team-mates who are level have nothing to settle, and a player who has left cannot come back to.
  const level = leaders(state);
  return sidesOf(state, level).length > 1 && level.every((seat) => isPlaying(state, seat)) ? 'level' : 'over';
}

/** Works out what comes next, whenever a round ends or the standing changes. */
export function settled(state: WordplayState): WordplayState {
  const phase = phaseOf(state);
  const places = phase === 'setting' && !state.playOff ? placesLeft(state) : [];
  return {
    ...state,
    phase,
    settingFor: places.find((place) => place === state.settingFor) ?? places[0] ?? null,
  };
}
