import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { plainWordplayBot } from '@spellkeeper/solver';
import { wordplay } from '@spellkeeper/wordplay';
import { housePuzzles } from '@spellkeeper/wordplay/house';
import { newId } from '../../../ledger/new-id';
import { eventually } from '../../../testing/eventually';
import { gameAt } from '../../../testing/friendly';
import { GameMaker } from '../../game-maker';
import { gameStream } from '../../game-stream';

const THREE_ALONE = [0, 1, 2];

/** What each seat adds to the draws, in every game. */
export const VALUES = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(16));

/** A game under the rules alone, to find a seed and moves that are worth playing through the API. */
export function rehearse(seed: string, options, sides = THREE_ALONE) {
  const context = { chance: createChance(seed, VALUES.slice(0, sides.length)), wordLists: { housePuzzles } };
  const rehearsal = {
    seed,
    options,
    state: wordplay.initial({ options, sides }),
    events: [],
    moves: [],
    send(command) {
      const { events } = wordplay.decide(rehearsal.state, command, context);
      rehearsal.events.push(...events);
      rehearsal.state = fold(wordplay.evolve, rehearsal.state, events);
    },
    play(by, move) {
      const { type, ...details } = move;
      const { step, secrets } = rehearsal.state;
      rehearsal.moves.push({
        by,
        step,
        mutation: type[0].toLowerCase() + type.slice(1),
        details,
        racks: secrets.racks,
      });
      rehearsal.send({ type: 'Move', by, move });
    },
  };
  rehearsal.send({ type: 'Begin' });
  return rehearsal;
}

/** A game that takes one play-off round. Its puzzles are short, to keep it quick. */
export function findTiedGame(options) {
  for (let attempt = 0; ; attempt++) {
    const game = rehearse(`tied-${attempt}`, options);
    while (game.state.phase !== 'over') {
      const [seat] = wordplay.turn(game.state).seats;
      if (seat === undefined) {
        game.send({ type: 'Proceed' });
        continue;
      }
      const move = plainWordplayBot(wordplay.view(game.state, seat), seat, { housePuzzles });
      const text = ['SEA', 'TEA', 'OIL', 'ORE'][game.state.rounds.length];
      game.play(seat, move.type === 'SetPuzzle' ? { ...move, text: text ?? null } : move);
    }
    if (game.state.playOff?.number === 1) return game;
  }
}

/** Starts a rehearsed game on the server, among three new guests. Only a sample's seed can be chosen. */
export async function startRehearsed(server, board, { seed, options }) {
  const clients = await Promise.all(THREE_ALONE.map(() => server.client().asGuest()));
  // A guest's own name is drawn at random, and two may be alike.
  const players = await Promise.all(
    clients.map(async (client, seat) => {
      await client.query(`mutation { changeName(name: "Guest ${'ABC'[seat]}") { __typename } }`);
      return (await client.query('{ viewer { player { id } } }')).viewer.player;
    }),
  );
  const id = newId();
  const seats = players.map((player, side) => ({ side, player: player.id }));
  const terms = { rules: 'wordplay', options, clock: null, seats, creator: null, board, sample: true, seed };
  await server.running
    .get(Ledger)
    .execute({ id, name: 'CreateFriendly', sender: 'system' }, gameStream, id, (_, transaction) =>
      server.running.get(GameMaker).decide(transaction, terms),
    );
  const game = gameAt(id, clients);
  for (const [seat, client] of clients.entries())
    await game.send(client, 'joinGame', { value: VALUES[seat] });
  if (options.puzzlesSetBy === 'house')
    await eventually(async () => expect(await game.types()).toContain('RoundBegan'));
  return { game, clients, ids: [id, ...players.map((player) => player.id)] };
}
