import type { FriendlySummaryFragment } from '../graphql/generated/graphql';
import { halves } from '../leagues/league-wording';

export function friendlyTitle({ sides }: FriendlySummaryFragment): string {
  return sides.map(({ name }) => name).join(' v ');
}

export function friendlyState({ status, isOver, viewerCanAgree }: FriendlySummaryFragment): string {
  if (status === 'DROPPED') return 'Called off';
  if (status === 'PROPOSED') return viewerCanAgree ? 'Waiting for your reply' : 'Waiting for their reply';
  return isOver ? 'Ended' : 'Under way';
}

/** Null unless it has been agreed. */
export function friendlyScore({ status, sides }: FriendlySummaryFragment): string | null {
  return status === 'AGREED' ? sides.map(({ boardPoints }) => halves(boardPoints)).join('–') : null;
}

export function friendlyProgress(friendly: FriendlySummaryFragment): string {
  return [friendlyState(friendly), friendlyScore(friendly)].filter(Boolean).join(', ');
}
