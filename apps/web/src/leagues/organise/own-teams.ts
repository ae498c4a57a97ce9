import { useEffect, useState } from 'react';
import { OwnTeamsDocument, type OwnTeamFragment } from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';

/** The teams that the viewer may enter in a season with nobody else's consent. The newest come first. */
export async function fetchOwnTeams(): Promise<OwnTeamFragment[]> {
  const { viewer } = await request(OwnTeamsDocument, {});
  const teams = viewer ? [...viewer.clubs.nodes.flatMap((club) => club.teams), ...viewer.teams.nodes] : [];
  const onceEach = new Map(teams.map((team) => [team.id, team]));
  return [...onceEach.values()].filter(({ viewerCanManage }) => viewerCanManage);
}

export interface OwnTeams {
  readonly teams: readonly OwnTeamFragment[];
  /** Whether a typed name that matches one of them means that team. */
  readonly reuse: boolean;
  setReuse(reuse: boolean): void;
}

/** If they cannot be fetched, the list shows every name as a new team, which is what it then makes. */
export function useOwnTeams(): OwnTeams {
  const [teams, setTeams] = useState<readonly OwnTeamFragment[]>([]);
  const [reuse, setReuse] = useState(true);
  useEffect(() => void fetchOwnTeams().then(setTeams, () => undefined), []);
  return { teams, reuse, setReuse };
}
