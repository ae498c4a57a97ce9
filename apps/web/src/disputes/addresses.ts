import type { SubjectInput } from '../graphql/generated/graphql';

export const disputePath = ({ id }: { readonly id: string }): string => `/disputes/${id}`;

/** Where an official rules unasked. */
export function newRulingPath({ fixtureId, boardId, gameId, part }: SubjectInput): string {
  const named = Object.entries({ fixture: fixtureId, board: boardId, game: gameId, part });
  return `/rulings/new?${new URLSearchParams(named.flatMap(([name, id]) => (id ? [[name, id]] : [])))}`;
}
