import type { FriendlySummaryFragment } from '../graphql/generated/graphql';

export function friendlyTitle({ sides }: FriendlySummaryFragment): string {
  return sides.map(({ name }) => name).join(' v ');
}

export function friendlyProgress({ status, isOver, viewerCanAgree, sides }: FriendlySummaryFragment): string {
  if (status === 'DROPPED') return 'Called off';
  if (status === 'PROPOSED') return viewerCanAgree ? 'Waiting for your reply' : 'Waiting for their reply';
  const score = sides.map(({ boardPoints }) => String(boardPoints).replace(/^0?\.5|\.5/, '½')).join('–');
  return isOver ? `Ended ${score}` : `Under way, ${score}`;
}
