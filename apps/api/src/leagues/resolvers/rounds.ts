import type { FixtureRecord, RoundRecord, SeasonRecord } from '../records/records';
import type { ROUND_STATUSES } from './enums';

export interface RoundNode extends RoundRecord {
  readonly season: SeasonRecord;
  readonly name: string;
  readonly isPlayOff: boolean;
  readonly status: (typeof ROUND_STATUSES)[number];
  readonly fixtures: readonly FixtureRecord[];
}

/** `fixtures` are all the season's. */
export function roundNode(
  season: SeasonRecord,
  round: RoundRecord,
  fixtures: readonly FixtureRecord[],
): RoundNode {
  const own = fixtures.filter((fixture) => fixture.round === round.number);
  const complete = own.every(({ standing, result }) => result || standing !== 'counts');
  const opened = round.openedAt === null ? 'upcoming' : 'open';
  return {
    ...round,
    season,
    name: nameOf(round, season),
    isPlayOff: round.playOff,
    status: complete ? 'complete' : opened,
    fixtures: own,
  };
}

function nameOf({ number, playOff }: RoundRecord, { rounds }: SeasonRecord): string {
  if (!playOff) return `Round ${number}`;
  const ordinary = rounds.filter((round) => !round.playOff).length;
  return rounds.length > ordinary + 1 ? `Play-off round ${number - ordinary}` : 'Play-off';
}
