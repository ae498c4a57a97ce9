// Date and time inputs speak in the reader's zone, and the API in UTC. Each conversion uses the offset of its own date.

const pad = (figure: number): string => String(figure).padStart(2, '0');

/** For an input of type `date`. */
export function dayInput(moment: Date): string {
  return `${moment.getFullYear()}-${pad(moment.getMonth() + 1)}-${pad(moment.getDate())}`;
}

/** For an input of type `datetime-local`. */
export function momentInput(at: string): string {
  const moment = new Date(at);
  return `${dayInput(moment)}T${pad(moment.getHours())}:${pad(moment.getMinutes())}`;
}

export function momentFrom(typed: string): string {
  return new Date(typed).toISOString();
}

/** The first moment of a day, or of one so many days later. */
export function startOfDay(day: string, daysLater = 0): Date {
  const moment = new Date(`${day}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment;
}

/** Keeps a browser from offering years of six figures. */
export const LAST_DAY = '2999-12-31';
