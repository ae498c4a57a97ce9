import type { FixtureStatus, FixtureSummaryFragment, SeasonStatus } from '../graphql/generated/graphql';

/** Board points, as chess writes them: 2½. */
export function halves(points: number): string {
  if (points < 0) return `−${halves(-points)}`;
  const whole = Math.floor(points);
  return whole === points ? String(whole) : `${whole || ''}½`;
}

/** With its sign, as a spread is written. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

interface Progress {
  readonly status: SeasonStatus;
  readonly settings: { readonly divisions: readonly unknown[] };
  readonly currentRound: { readonly name: string } | null;
}

export function seasonProgress({ status, settings, currentRound }: Progress): string {
  if (status === 'SETTING_UP') return 'Being set up';
  if (status === 'ENDED') return 'Finished';
  if (settings.divisions.length > 1) return 'Under way';
  return currentRound?.name ?? 'Starting';
}

export const FIXTURE_STATUS: Record<FixtureStatus, string> = {
  SCHEDULED: 'To come',
  AWAITING_LINE_UPS: 'Line-ups due',
  AWAITING_START: 'Line-ups in',
  PLAYING: 'In play',
  FINISHED: 'Finished',
  CANCELLED: 'Cancelled',
};

export function fixtureTitle({ home, away }: { home: { name: string }; away: { name: string } }): string {
  return `${home.name} v ${away.name}`;
}

/** How a fixture stands, with whatever its score alone would not say. */
export function fixtureState(fixture: FixtureSummaryFragment): string {
  const { status, outcome, counts, isProvisional, openDisputes } = fixture;
  if (!outcome) return FIXTURE_STATUS[status];
  if (!counts) return 'No longer counts';
  if (fixture.isWalkover && outcome.winner) return 'Walkover';
  const drawn = outcome.isDoubleForfeit ? 'Double forfeit' : !outcome.winner && 'Drawn';
  const how = outcome.byPlayOffBoard ? 'On a play-off board' : drawn;
  if (!isProvisional) return how || 'Final';
  const standing = openDisputes > 0 ? 'Disputed' : 'Provisional';
  return how ? `${how}, ${standing.toLowerCase()}` : standing;
}

/** One of a fixture's groups of boards, by their numbers: "Boards 3 to 5". */
export function boardsNamed(groups: readonly { readonly boards: number }[], place: number): string {
  const upTo = (end: number): number => groups.slice(0, end).reduce((total, { boards }) => total + boards, 0);
  const [first, last] = [upTo(place) + 1, upTo(place + 1)];
  return last <= first ? `Board ${first}` : `Boards ${first} ${last === first + 1 ? 'and' : 'to'} ${last}`;
}
