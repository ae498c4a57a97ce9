import { command } from '../../graphql/command';
import {
  CaptainLinksDocument,
  OfferNameDocument,
  RenewInvitationsDocument,
  type CaptainLinksQuery,
} from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';

type Team = NonNullable<CaptainLinksQuery['season']>['teams'][number];

export interface CaptainLink {
  readonly team: string;
  /** Null where nobody has been named. */
  readonly captain: string | null;
  readonly link: string;
}

/** Whether the viewer can invite its captain, who has not joined yet. */
export function awaitsCaptain(team: {
  readonly viewerCanManage: boolean;
  readonly captain: { readonly viewerAnswersFor: boolean } | null;
}): boolean {
  return team.captain ? team.captain.viewerAnswersFor : team.viewerCanManage;
}

/** A captain who was listed by name claims it. Any other team has a link for whoever will lead it. */
function pathFor({ captain, invitations }: Team): string | null {
  if (captain) return captain.claimCode && `/claim/${captain.claimCode}`;
  return invitations?.captainToken ? `/join/${invitations.captainToken}` : null;
}

async function awaited(seasonId: string): Promise<Team[]> {
  const { season } = await request(CaptainLinksDocument, { seasonId });
  return season?.teams.filter(awaitsCaptain) ?? [];
}

/** Makes only the links that are missing, so that any which were sent already go on working. */
export async function captainLinks(
  seasonId: string,
  onProgress: (made: number, of: number) => void,
): Promise<CaptainLink[]> {
  const lacking = (await awaited(seasonId)).filter((team) => !pathFor(team));
  for (const [made, { id: teamId, captain }] of lacking.entries()) {
    onProgress(made, lacking.length);
    await (captain
      ? command(OfferNameDocument, { playerId: captain.id })
      : command(RenewInvitationsDocument, { teamId }));
  }
  return (await awaited(seasonId)).flatMap((team) => {
    const path = pathFor(team);
    return path ? { team: team.name, captain: team.captain?.name ?? null, link: location.origin + path } : [];
  });
}
