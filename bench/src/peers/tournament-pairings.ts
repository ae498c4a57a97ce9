import type * as TournamentPairings from 'tournament-pairings';
import { offer } from '../child';
import type { Pairer } from '../peer-processes';
import { requirePeer } from './require-peer';

const { Swiss }: typeof TournamentPairings = requirePeer('tournament-pairings');

offer<Pairer>({
  async pair({ entrants, round }) {
    const players = entrants.map(({ team, matchPoints, opponents, sides }) => ({
      id: team,
      score: matchPoints,
      avoid: [...opponents],
      seating: sides.map((side): 1 | -1 => (side === 'home' ? 1 : -1)),
    }));
    // Unrated, which is its quicker way, and with sides balanced, as ours are.
    return Swiss(players, round, false, true).map(({ player1, player2 }) => ({
      home: String(player1),
      away: String(player2),
    }));
  },
});
