import { placingsUnder } from './decrees';
import { isHostEvent, type GameCreated, type GameEvent } from './events';
import type { GameRules } from './rules';
import { evolveSummary, summarise, type GameSummary } from './summary';

export interface Game {
  readonly created: GameCreated;
  readonly summary: GameSummary;
  readonly rules: GameRules;
  /** The rules' own state. It leaves the server only through `rules.view`. */
  readonly play: unknown;
}

/** Makes the fold for a game's stream, given every version of every game's rules. Its state is null until the game is created. */
export function gameEvolver(rulebooks: readonly GameRules[]): (game: Game | null, event: GameEvent) => Game {
  return (game, event) => {
    if (game) return evolveGame(game, event);
    if (!isHostEvent(event) || event.type !== 'GameCreated')
      throw new Error(`A game cannot begin with ${event.type}.`);
    const rules = rulebooks.find(
      ({ name, version }) => name === event.rules && version === event.rulesVersion,
    );
    if (!rules)
      throw new Error(
        `This release does not have version ${event.rulesVersion} of the rules of ${event.rules}.`,
      );
    return createdGame(event, rules);
  };
}

export function createdGame(created: GameCreated, rules: GameRules): Game {
  const play = rules.initial({ options: created.options, sides: created.seats.map(({ side }) => side) });
  return { created, summary: summarise(created), rules, play };
}

export function evolveGame({ created, summary, rules, play }: Game, event: GameEvent): Game {
  if (!isHostEvent(event)) return { created, summary, rules, play: rules.evolve(play, event) };
  const next = evolveSummary(summary, event);
  if (event.type !== 'RulingMade') return { created, summary: next, rules, play };
  return { created, summary: next, rules, play: rules.rulings.place(play, placingsUnder(next.rulings)) };
}
