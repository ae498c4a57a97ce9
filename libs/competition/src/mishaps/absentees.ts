import type { BodyOf } from '../events';
import { SIDES, type BySide, type Side } from '../result';
import type { Season } from '../season/season';

export type SeasonWithdrawal = Omit<BodyOf<'TeamWithdrew'>, 'underWay'>;

export function withdrawalOf({ withdrawals }: Season, team: string): SeasonWithdrawal | undefined {
  return withdrawals.find((withdrawal) => withdrawal.team === team);
}

export function hasWithdrawn(season: Season, team: string): boolean {
  return withdrawalOf(season, team) !== undefined;
}

export function withdrawnSides(season: Season, teams: BySide<string>): Side[] {
  return SIDES.filter((side) => hasWithdrawn(season, teams[side]));
}

/** Those that bear on one table. A stage that was over when a team left is not touched, so its qualifiers stand. */
export function withdrawalsFrom(season: Season, stage: number, teams: readonly string[]): SeasonWithdrawal[] {
  return season.withdrawals.filter(
    (withdrawal) => withdrawal.stage <= stage && teams.includes(withdrawal.team),
  );
}
