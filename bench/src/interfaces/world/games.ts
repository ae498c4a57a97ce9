import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { at } from '@spellkeeper/decider';
import { CreateFriendly } from '../../../../apps/api/src/games/create-friendly';
import { GameCommand } from '../../../../apps/api/src/games/game-command';
import { kindOf } from '../../../../apps/api/src/games/game-kinds';
import { gameStream } from '../../../../apps/api/src/games/game-stream';
import { newId } from '../../../../apps/api/src/ledger/new-id';
import type { Hands } from './hands';

export async function joinGame(hands: Hands, id: string, players: readonly string[]): Promise<void> {
  for (const player of players)
    await hands.send(GameCommand, player, id, { type: 'JoinGame', value: randomUUID() });
}

/** Each player makes the plain bot's moves, to the end or for so many. */
export async function playGame(hands: Hands, id: string, moves = Infinity): Promise<void> {
  const kind = kindOf((await hands.read(gameStream, id)).summary.rules);
  const wordLists = kind.wordLists(null);
  for (let made = 0; made < moves; made++) {
    const { rules, play, summary } = await hands.read(gameStream, id);
    if (!summary.turn) return;
    if (summary.turn.kind === 'house') {
      await hands.send(GameCommand, null, id, { type: 'TakeHouseTurn' });
      continue;
    }
    const seat = at(summary.turn.seats, 0);
    const move = kind.bot(rules.view(play, seat), seat, wordLists);
    assert(move, `The bot has no move in ${id}.`);
    const request = { type: 'MakeMove', step: rules.step(play), move } as const;
    await hands.send(GameCommand, at(summary.seats, seat).player, id, request);
  }
}

/** A full-length game of Wxyzaerds. */
export async function playFriendly(hands: Hands, players: readonly string[]): Promise<void> {
  const terms = { rules: 'wxyzaerds', options: {}, clock: null };
  const { id } = await hands.send(CreateFriendly, at(players, 0), newId(), {
    type: 'CreateFriendly',
    ...terms,
    people: players.length,
    bots: 0,
    botLevel: 'apprentice',
  });
  await joinGame(hands, id, players);
  await playGame(hands, id);
}
