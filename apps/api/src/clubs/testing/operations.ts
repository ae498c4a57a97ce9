import { randomUUID } from 'node:crypto';
import type { Client } from '../../testing/client';

const CLUB = '... on Club { id name address secretary { name } viewerCanManage }';
export const TEAM = `... on Team {
  id name address version isSample club { id name } captain { name } roster { id name isBot }
  invitations { playerToken captainToken } viewerIsMember viewerIsCaptain viewerCanManage viewerCanLeave
}`;

export function send(client: Client, mutation: string, args: object) {
  const list = Object.entries({ commandId: randomUUID(), ...args }).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}`,
  );
  const result = mutation.includes('Club') ? CLUB : TEAM;
  return client.send(`mutation { ${mutation}(${list}) { ${result} ... on Refusal { code } } }`);
}

export async function read(client: Client, id: string) {
  return (await client.query(`query ($id: ID!) { team(id: $id) { ${TEAM} } }`, { id })).team;
}

export async function preview(client: Client, token: string) {
  const query = 'query ($token: String!) { invitation(token: $token) { team { name } makesCaptain } }';
  return (await client.query(query, { token })).invitation;
}

export const names = (list: { name: string }[]) => list.map(({ name }) => name);
