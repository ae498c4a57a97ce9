import { MyClubsDocument } from '../graphql/generated/graphql';
import { query } from '../graphql/server';

/** The clubs that the viewer runs or plays for, once each. */
export async function myClubs(): Promise<{ id: string; name: string }[]> {
  const { viewer } = await query(MyClubsDocument);
  const clubs = viewer ? [...viewer.clubs.nodes, ...viewer.teams.nodes.map(({ club }) => club)] : [];
  return [...new Map(clubs.map((club) => [club.id, club])).values()];
}
