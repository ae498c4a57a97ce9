import type { SeasonEvent } from '../events';
import { calendarEvolvers } from './evolve/calendar';
import type { EventsByType, Evolvers } from './evolve/changes';
import { mishapEvolvers } from './evolve/mishaps';
import { rotaEvolvers } from './evolve/rota';
import { roundEvolvers } from './evolve/rounds';
import { createdSeason, setUpEvolvers } from './evolve/set-up';
import { stageEvolvers } from './evolve/stages';
import type { Season } from './season';

const EVOLVERS: Evolvers = {
  ...setUpEvolvers,
  ...stageEvolvers,
  ...roundEvolvers,
  ...mishapEvolvers,
  ...rotaEvolvers,
  ...calendarEvolvers,
};

/** A season is null until it is created. */
export function evolveSeason(season: Season | null, event: SeasonEvent): Season | null {
  if (event.type === 'SeasonCreated') return createdSeason(event);
  return season && advance(season, event);
}

export function advance(season: Season, event: SeasonEvent): Season {
  return apply(season, event.type, event);
}

function apply<Type extends keyof EventsByType>(
  season: Season,
  type: Type,
  event: EventsByType[Type],
): Season {
  return EVOLVERS[type](season, event);
}
