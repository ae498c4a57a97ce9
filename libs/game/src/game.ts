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
  /** Where an undo would take a typed-in game. Null if there is nothing to undo. */
  readonly undo: Pick<Game, 'play' | 'undo'> | null;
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
  const summary = summarise(created);
  return { created, summary, rules, play: opening(created, summary, rules), undo: null };
}

function opening({ options }: GameCreated, { seats, table }: GameSummary, rules: GameRules): unknown {
  const typed = table?.dice === 'typed' ? { rollsRequired: table.rollsRequired } : undefined;
  return rules.initial({ options, sides: seats.map(({ side }) => side), typed });
}

export function evolveGame({ created, summary, rules, play, undo }: Game, event: GameEvent): Game {
  if (!isHostEvent(event)) return { created, summary, rules, play: rules.evolve(play, event), undo };
  const game = { created, summary: evolveSummary(summary, event), rules, play, undo };
  switch (event.type) {
    case 'WentToTable':
      return { ...game, play: opening(created, game.summary, rules) };
    case 'EntryMade':
      return { ...game, undo: { play, undo } };
    case 'EntryUndone':
      if (!undo) throw new Error('There is no entry to undo.');
      return { ...game, ...undo };
    case 'GameEnded':
      return { ...game, undo: null };
    case 'RulingMade':
      // Going back past a ruling would lose it.
      return { ...game, play: rules.rulings.place(play, placingsUnder(game.summary.rulings)), undo: null };
    default:
      return game;
  }
}
