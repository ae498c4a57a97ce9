import { must, setUpLeague, type Cast, type LeagueScript } from '../../leagues/testing/league-script';
import { eventually } from '../../testing/eventually';
import { gameAt, loadedDice } from '../../testing/friendly';

export const RACE_CAST = 'A1 B1 C1';
export const ONE_HAND = { boards: 1, hands: 1, options: { diceSet: loadedDice('WANDOGHEX') } };

/** Each player lays their word, whoever moves first. */
export async function playWords(cast: Cast, id: string, words: Record<string, string>) {
  const players = Object.keys(words);
  const game = gameAt(id, [cast[players[0]]]);
  for (const player of players) await game.join(cast[player]);
  for (let hand = 0; hand < players.length; hand++) {
    const { seats, turn } = await game.read();
    const { name } = seats[turn.seats[0]].player;
    await game.send(cast[name], 'rollDice');
    const played = await game.send(cast[name], 'submitHand', { layout: { text: words[name] } });
    expect(played).toHaveProperty('version');
  }
}

/** Seats a fixture's one board, and has a team forfeit it. */
export async function forfeit(league: LeagueScript, place: number, team: string) {
  const { id, home } = await league.seat(place);
  const absent = [home.name === team ? 'HOME' : 'AWAY'];
  await must(league.cast.organiser, 'recordFixtureMishap', {
    fixtureId: id,
    mishap: { forfeit: { board: 1, absent } },
  });
  return league.fixture(place, { status: 'FINISHED' });
}

/**
 * B beats C and A beats B. In the last fixture, which B1 moderates, A1's HEX beats C1's DOWN and A takes the title,
 * but only because HEX is a Wizard Word: were it an ordinary one, all three teams would be level.
 */
export async function playTitleRace(cast: Cast) {
  const league = await setUpLeague(cast, 'ABC', ONE_HAND);
  await league.start();
  await forfeit(league, 1, 'C');
  await forfeit(league, 2, 'B');
  const { id: fixture, boards } = await league.seat(3);
  const game: string = boards[0].game.id;
  await playWords(cast, game, { A1: 'HEX', C1: 'DOWN' });
  await eventually(async () => expect((await league.read()).champion).toEqual({ name: 'A' }));
  return { league, fixture, game };
}
