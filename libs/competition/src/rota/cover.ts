import { overlap } from '../calendar/fixture-date';
import type { SeasonFixture } from '../season/season';
import type { Availability } from './availability';
import { listBy } from './list-by';

/**
 * Whether a team can take a duty beside its others: each venue at which it is wanted at once needs a member of its own.
 * `able` gives the members who could do one duty, taken alone.
 */
export function canCover(
  duty: SeasonFixture,
  others: readonly SeasonFixture[],
  able: (duty: SeasonFixture) => readonly string[],
): boolean {
  // A Set visits what is added while it is being walked, so this gathers every duty of the same sitting.
  const sitting = new Set([duty]);
  for (const { date } of sitting) {
    for (const other of others) if (overlap(date?.times, other.date?.times)) sitting.add(other);
  }
  const venues = [...listBy(sitting, ({ date }) => date?.venue).values()];
  if (venues.length === 1) return true;

  const choices = venues.map((duties) =>
    duties.map(able).reduce((some, more) => some.filter((member) => more.includes(member))),
  );
  const sentTo = new Map<string, readonly string[]>();
  function staff(members: readonly string[], tried: Set<string>): boolean {
    return members.some((member) => {
      if (tried.has(member)) return false;
      tried.add(member);
      const left = sentTo.get(member);
      if (left && !staff(left, tried)) return false;
      sentTo.set(member, members);
      return true;
    });
  }
  return choices.every((members) => staff(members, new Set()));
}

/** Whether a team can still do its other duties with this member at this one. */
export function canSpare(
  people: Availability,
  member: string,
  duty: SeasonFixture,
  others: readonly SeasonFixture[],
): boolean {
  if (!people.hasPlaces) return true;
  const members = people.membersOf(duty.duty?.team ?? '');
  return canCover(duty, others, (fixture) =>
    fixture === duty ? [member] : members.filter(people.ableFor(fixture)),
  );
}
