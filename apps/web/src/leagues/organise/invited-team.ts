import { InvitedTeamDocument } from '../../graphql/generated/graphql';
import { Failure, request } from '../../graphql/request';

/** The team that a pasted invitation link, or its bare token, belongs to. */
export async function invitedBy(link: string): Promise<{ teamId: string; invitationToken: string }> {
  const token = /\/join\/([\w-]+)/.exec(link)?.[1] ?? link.trim();
  const { invitation } = await request(InvitedTeamDocument, { token });
  if (!invitation)
    throw new Failure('That link is mistyped or has been replaced. Ask the captain for a new one.');
  return { teamId: invitation.team.id, invitationToken: token };
}
