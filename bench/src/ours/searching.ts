import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningServer } from '@spellkeeper/api';
import { Database } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { BOT_LEVELS } from '@spellkeeper/solver';
import { MOST_HANDS } from '@spellkeeper/wxyzaerds';
import { hireBot } from '../../../apps/api/src/bots/house-bots';
import { GameMaker } from '../../../apps/api/src/games/game-maker';
import { gameStream } from '../../../apps/api/src/games/game-stream';
import { Games, type FoldedGame } from '../../../apps/api/src/games/games';
import { SYSTEM } from '../../../apps/api/src/policy/actor';
import { Backlog } from '../../../apps/api/src/reviews/backlog';
import { Lulls } from '../../../apps/api/src/reviews/lulls';
import { eventsOf } from '../script';

const BOT_GAMES = 20;
/** Well under what bots make at their usual pace, and far over what a stalled game does. */
const FEWEST_EVENTS_A_SECOND = 0.5;
const FEWEST_HANDS_REVIEWED = 10;

/** Two bots of one level, so it asks twice as much of the server as a person's game against one. */
async function startBotGame(server: RunningServer, place: number): Promise<string> {
  const id = `bots${place}`;
  const level = at(BOT_LEVELS, place % BOT_LEVELS.length);
  const header = { id, name: 'CreateFriendly', sender: SYSTEM.id };
  const terms = { rules: 'wxyzaerds', options: { hands: MOST_HANDS }, clock: null };
  const outcome = await server.get(Ledger).execute(header, gameStream, id, (_, draft) => {
    const first = hireBot(draft, level, []);
    const seats = [first, hireBot(draft, level, [first])].map((player, side) => ({ side, player }));
    return server
      .get(GameMaker)
      .decide(draft, { ...terms, seats, sample: false, creator: null, board: null });
  });
  eventsOf(outcome);
  return id;
}

/** So that a trial with no searching does not meet the reviews of its warm-up. */
export async function skipBacklog(server: Pick<RunningServer, 'get'>): Promise<void> {
  const row = { id: Backlog.ID, position: await server.get(Ledger).head() };
  await server.get(Database).prisma.reviewBacklog.upsert({ where: { id: row.id }, create: row, update: row });
}

/**
 * Starts five bot games at each level, and reviews the finished games over and over. The function that it gives
 * stops the reviews, and throws unless both kinds of work really went on.
 */
export async function startSearching(server: RunningServer): Promise<() => Promise<void>> {
  const ids = await Promise.all(Array.from({ length: BOT_GAMES }, (_, place) => startBotGame(server, place)));
  const fold = async (): Promise<FoldedGame[]> =>
    (await Promise.all(ids.map((id) => server.get(Games).fold(id)))).filter((game) => game !== null);
  while ((await fold()).some(({ summary }) => summary.scores.every((score) => score === 0))) await sleep(200);

  const stopping = new AbortController();
  const reviewing = (async () => {
    while (!stopping.signal.aborted)
      await server.get(Backlog).rebuild({ lane: 'backlog', signal: stopping.signal });
  })().catch((error: unknown) => assert(stopping.signal.aborted, String(error)));
  const before = await fold();
  const handsBefore = server.get(Lulls).searches;
  const start = performance.now();

  return async () => {
    const seconds = (performance.now() - start) / 1000;
    for (const [place, { id, summary, version }] of (await fold()).entries()) {
      const pace = (version - at(before, place).version) / seconds;
      assert(
        summary.status === 'playing' && pace > FEWEST_EVENTS_A_SECOND,
        `The game ${id} did not keep going.`,
      );
    }
    stopping.abort();
    await reviewing;
    const hands = server.get(Lulls).searches - handsBefore;
    console.error(`${hands} hands were reviewed meanwhile.`);
    assert(
      hands >= FEWEST_HANDS_REVIEWED,
      'The backlog did not keep going. It gets only spare time, so try an idle machine.',
    );
  };
}
