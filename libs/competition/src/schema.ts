import { calendarEvents } from './schema/calendar';
import { seasonMishapEvents } from './schema/mishaps';
import { rotaEvents } from './schema/rota';
import { roundEvents } from './schema/rounds';
import { setUpEvents } from './schema/set-up';
import { stageEvents } from './schema/stages';

export { resultSchema } from './schema/fields';
export { fixtureEvents } from './schema/fixture';

export const seasonEvents = {
  ...setUpEvents,
  ...stageEvents,
  ...roundEvents,
  ...seasonMishapEvents,
  ...rotaEvents,
  ...calendarEvents,
};
