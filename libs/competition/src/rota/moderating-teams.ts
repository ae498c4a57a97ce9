import { shareOut, SUITS } from './share-out';

interface Pairing {
  readonly round: number;
  readonly home: string;
  readonly away: string;
}

/** The team to moderate each fixture, where nothing is known but the pairings. Null if no team is neutral. */
export function moderatingTeams(teams: readonly string[], fixtures: readonly Pairing[]): (string | null)[] {
  const playing = new Map<number, Set<string>>();
  for (const { round, home, away } of fixtures) {
    playing.set(round, (playing.get(round) ?? new Set<string>()).add(home).add(away));
  }
  return shareOut({
    duties: fixtures,
    teams,
    given: () => 0,
    drawbacks({ round, home, away }) {
      const busy = playing.get(round);
      return (team) => {
        if (team === home || team === away) return SUITS.never;
        return busy?.has(team) ? SUITS.playing : SUITS.well;
      };
    },
  });
}
