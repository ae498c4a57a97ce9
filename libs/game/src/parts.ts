import { decreesInForce, placedLast, placingsUnder, type Part, type RulingOffer } from './decrees';
import { isHostEvent, type GameEvent } from './events';
import { gameEvolver, type Game } from './game';
import type { GameRules } from './rules';
import type { GameSummary } from './summary';
import { standing } from './table/standing';
import { sidesOf } from './table/table';

/** The stream versions of a part's first and last events. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** A game's hands or rounds so far, oldest first, each with the rulings that it can take. */
export function partsOf({ rules, play }: Game): Part[] {
  return rules.rulings.parts(play);
}

export function isVoid({ rulings }: GameSummary): boolean {
  return decreesInForce(rulings).some(({ kind }) => kind === 'void-game');
}

/** Whether any ruling but a reversal is in force. */
export function isRuled({ rulings }: GameSummary): boolean {
  return decreesInForce(rulings).some(({ kind }) => kind !== 'reverse');
}

/** The sides that neither leaving nor a ruling has placed last. */
export function sidesStillIn({ summary, rules, play }: Game): number[] {
  const last = placedLast(rules.rulings.sidesOut(play), placingsUnder(summary.rulings));
  return sidesOf(summary).filter((side) => !last.includes(side));
}

/** The rulings that can be made on the game as a whole. */
export function gameOffers(game: Game): RulingOffer[] {
  const { summary, rules, play } = game;
  if (summary.status === 'waiting' || summary.status === 'cancelled' || isVoid(summary)) return [];
  const { reinstated } = placingsUnder(summary.rulings);
  const bySide = [
    {
      kind: 'overturn-loss',
      sides: rules.rulings.sidesOut(play).filter((side) => !reinstated.includes(side)),
    },
    { kind: 'award-forfeit', sides: sidesStillIn(game) },
  ] as const;
  return [...bySide.filter(({ sides }) => sides.length > 0), { kind: 'void-game' }];
}

/** The part whose play an event is, given the game just before it. */
function partOfEvent(before: Game, event: GameEvent): string | null {
  return isHostEvent(event) ? null : before.rules.rulings.partOf(before.play, event);
}

/** The events that each part spans, by its id, leaving out what was undone. `events` are a stream from its start. */
export function partSpans(rules: GameRules, events: readonly GameEvent[]): Map<string, Span> {
  const evolve = gameEvolver([rules]);
  const steps = [];
  let game: Game | null = null;
  for (const [index, event] of events.entries()) {
    steps.push({ event, version: index + 1, part: game && partOfEvent(game, event) });
    game = evolve(game, event);
  }
  const spans = new Map<string, Span>();
  for (const { part, version } of standing(steps))
    if (part) spans.set(part, { first: spans.get(part)?.first ?? version, last: version });
  return spans;
}
