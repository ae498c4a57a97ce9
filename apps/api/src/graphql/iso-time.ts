let last = { time: NaN, text: '' };

/** A move's events share one moment, and each goes to every viewer, so the latest spelling is kept. */
export function isoTime(time: number): string {
  if (time !== last.time) last = { time, text: new Date(time).toISOString() };
  return last.text;
}
