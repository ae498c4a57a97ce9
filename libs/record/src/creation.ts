import { refuse, type Decision } from '@spellkeeper/decider';
import { createGame, isHostEvent, type GameContext, type GameEvent } from '@spellkeeper/game';
import type { Rulebook } from './rulebooks';

/** Creates a game again from its first event. What the server checks before it asks the rules is checked here too. */
export function createAgain(
  rulebook: Rulebook,
  first: GameEvent,
  sender: string,
  context: GameContext,
): Decision<GameEvent> {
  if (!isHostEvent(first) || first.type !== 'GameCreated')
    return refuse('not-created', 'A game begins by being created.');
  const { type, rules, rulesVersion, commitment, at, ...plan } = first;
  if (!rulebook.options.safeParse(plan.options).success)
    return refuse('bad-option', `Those are not options of ${rulebook.title}.`);
  const sides = new Set(plan.seats.map(({ side }) => side));
  if ([...sides].some((side) => side < 0 || side >= sides.size))
    return refuse('bad-sides', 'Sides are numbered from 0, with none left out.');
  if (plan.creator !== null && plan.creator !== sender)
    return refuse('not-the-creator', 'A friendly’s creator is whoever sent the command.');
  return createGame(rulebook.rules, plan, context);
}
