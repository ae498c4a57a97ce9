import { Annals } from '../ratings/annals';
import { Membership } from '../ratings/membership';

/** A team's club is its first letter, so `a1` and `a2` share one. */
export const entry = (team) => ({ team, club: team[0].toUpperCase() });

/** `ann+bo > cy = di`: partners, then a side that finished behind them, then one level with that. */
export function played(position, finish, more = {}) {
  const sides = [];
  for (const level of finish.split(' > ')) {
    const rank = sides.length + 1;
    sides.push(...level.split(' = ').map((side) => ({ players: side.split('+'), rank, entry: null })));
  }
  const id = `game-${position}`;
  return { id, game: id, rules: 'dice', position, at: 0, board: null, sides, feats: [], ...more };
}

/** The same on a league's board, with a team for each side. */
export function board(position, finish, teams, { season = 'spring', ...more } = {}) {
  const game = played(position, finish, { board: { league: 'league', season, fixture: 'fixture' }, ...more });
  return { ...game, sides: game.sides.map((side, index) => ({ ...side, entry: entry(teams[index]) })) };
}

export function annalsOf(games, seasons = []) {
  const annals = new Annals();
  for (const game of games) annals.setGame(game.id, game);
  for (const season of seasons) annals.setSeason(season);
  return annals;
}

export const membersFromTheStart = (players, ...later) =>
  new Membership([...players.map((player) => ({ player, position: 0, joined: true })), ...later]);
