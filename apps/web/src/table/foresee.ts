import { valid, type Checked } from '@spellkeeper/decider';
import { decideGame, type GameEvent, type WordLists } from '@spellkeeper/game';
import type { GameKind } from '../games/game-kind';
import { extend, latestOf, type Moment } from '../games/moments';
import type { Queued } from './outbox';

type Typed = Pick<Queued, 'commandId' | 'step' | 'entry'>;

/** Which game is being scored. */
interface Scored {
  readonly id: string;
  readonly kind: GameKind;
}

/** Decides an entry as the server will. Real dice need no seed; only lots do, and the server's then replace these. */
export function foresee(
  scored: Scored,
  moments: readonly Moment[],
  { commandId, step, entry }: Typed,
  wordLists: WordLists,
): Checked<readonly Moment[]> {
  const { game, at } = latestOf(moments);
  const context = { now: Date.parse(at), seed: '', wordLists, outages: [] };
  const play = scored.kind.recall?.(scored.id, game.play) ?? game.play;
  const decision = decideGame({ ...game, play }, { type: 'ScoreAtTable', step, entry }, context);
  if (!decision.ok) return decision;
  const sender = game.summary.table?.scorer ?? '';
  const happenings = decision.events.map(({ type, ...body }: GameEvent, place) => {
    return { version: moments.length + place + 1, type, body, at, sender, commandId };
  });
  return valid(extend(game.rules, moments, happenings));
}

/** The game once the queue has been sent, as far as the rules will take it. */
export function withQueue(
  scored: Scored,
  heard: readonly Moment[],
  queue: readonly Typed[],
  wordLists: WordLists,
): readonly Moment[] {
  const made = new Set(heard.map(({ commandId }) => commandId));
  let moments = heard;
  for (const queued of queue.filter(({ commandId }) => !made.has(commandId))) {
    const next = foresee(scored, moments, queued, wordLists);
    if (!next.ok) break;
    moments = next.value;
  }
  return moments;
}
