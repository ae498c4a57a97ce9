import { hasInterest, type Court } from './court';
import { raising, rulingsIn, told, type Dispute, type Docket } from './docket';
import type { Capacity, Level } from './terms';

export interface Judge {
  readonly player: string;
  readonly capacity: Exclude<Capacity, 'agreement'>;
}

/** The organiser and the deputies, but for any in either team. */
export function seniors(court: Court): Judge[] {
  if (!court.officials) return [];
  const { organiser, deputies } = court.officials;
  const all: Judge[] = [
    { player: organiser, capacity: 'organiser' },
    ...deputies.map((player) => ({ player, capacity: 'deputy' }) as const),
  ];
  return all.filter(({ player }) => !hasInterest(court, player));
}

export function neutralModerator(court: Court): Judge[] {
  const player = court.officials?.moderator;
  return player && !hasInterest(court, player) ? [{ player, capacity: 'moderator' }] : [];
}

/** Whom a new dispute goes to. */
export function firstLevel(court: Court): Level {
  if (!court.officials) return 'players';
  return neutralModerator(court).length > 0 ? 'moderator' : 'organiser';
}

/** Whoever made a ruling that has been appealed has no more say in that dispute, and nor has whoever raised it. */
export function standsAside(dispute: Dispute, player: string): boolean {
  const appeal = told(dispute, 'RulingAppealed').at(-1);
  const earlier = rulingsIn(dispute).filter(({ ruling }) => appeal && ruling <= appeal.ruling);
  return raising(dispute)?.by === player || earlier.some(({ by }) => by.includes(player));
}

/** Who may rule on a dispute now, whether it is open or settled. */
export function judgesOf(docket: Docket, dispute: Dispute, court: Court): Judge[] {
  const moderator = isModeratorsStill(docket, dispute) ? neutralModerator(court) : [];
  return [...seniors(court), ...moderator].filter(({ player }) => !standsAside(dispute, player));
}

/** A Moderator may think again, until the matter has gone over their head or the result is final. */
function isModeratorsStill({ result }: Docket, dispute: Dispute): boolean {
  const wentHigher = dispute.story.some((event) =>
    event.type === 'RulingMade'
      ? event.capacity !== 'moderator'
      : event.type === 'DisputeEscalated' || event.type === 'RulingAppealed',
  );
  return !wentHigher && !result?.final;
}

/** Whether the captains may agree a ruling: where nobody is left to make one, or nobody has in time. */
export function isLeftToCaptains(docket: Docket, dispute: Dispute, court: Court): boolean {
  return dispute.hearing?.timer === null || judgesOf(docket, dispute, court).length === 0;
}
