export { Client } from './client';
export { eventually } from './eventually';
export { gameAt, gameMutation, startFriendly } from './friendly';
export { signUp } from '../leagues/testing/league-script';
export { expectEverythingOnce, playTiedSeason, TIED_CAST } from '../leagues/testing/tied-season';
export { forgeEvent, unguarded, withPool } from './tampering';
export { stepOf } from '../disputes/testing/operations';
export { playTitleRace, RACE_CAST } from '../disputes/testing/title-race';
export { awkwardLeague } from '../exports/testing/awkward-league';
