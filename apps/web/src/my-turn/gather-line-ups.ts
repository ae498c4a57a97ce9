/** A captain owes a season one line-up, or two when rounds overlap. More fall to someone who stands in for captains. */
const MOST_LISTED_SINGLY = 2;

/** Line-ups as My turn's tasks, in the order given: each by itself, or all of a season's together if they are many. */
export function gatherLineUps<LineUp>(
  lineUps: readonly LineUp[],
  seasonOf: (lineUp: LineUp) => string,
): LineUp[][] {
  return lineUps.flatMap((lineUp) => {
    const together = lineUps.filter((other) => seasonOf(other) === seasonOf(lineUp));
    if (together.length <= MOST_LISTED_SINGLY) return [[lineUp]];
    return together[0] === lineUp ? [together] : [];
  });
}
