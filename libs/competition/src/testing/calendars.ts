import { USUAL_CALENDARS, type Calendar } from '../calendar/calendar';
import { RunningSeason, type Plan } from './running-season';

/** From a day and time in UTC. */
export const moment = (text: string): number => Date.parse(`${text}Z`);

const ONLINE = { timeZone: 'Europe/London', skipped: [], venues: [], venue: null, homes: [] };

/** Tuesdays at 19:30, from 7 January 2031. */
export function weekly(changes: Partial<Calendar> = {}): Calendar {
  return {
    ...ONLINE,
    ...USUAL_CALENDARS.days,
    firstDay: '2031-01-07',
    rhythm: 'days',
    ...changes,
  };
}

/** On the hour from 10:00, on 11 January 2031. */
export function oneDay(changes: Partial<Calendar> = {}): Calendar {
  return {
    ...ONLINE,
    ...USUAL_CALENDARS.minutes,
    firstDay: '2031-01-11',
    rhythm: 'minutes',
    ...changes,
  };
}

export class DatedSeason extends RunningSeason {
  /** Lets time pass, up to a day and time in UTC or a moment. */
  at(when: string | number): this {
    this.context.now = typeof when === 'string' ? moment(when) : when;
    this.send({ type: 'AdvanceSeason' });
    return this;
  }
}

/** Started at noon on 1 January 2031. */
export function seasonWith(calendar: Calendar | null, plan: Plan): DatedSeason {
  const season = new DatedSeason(plan).at('2031-01-01T12:00');
  season.send({ type: 'SetCalendar', calendar });
  return season.start();
}
