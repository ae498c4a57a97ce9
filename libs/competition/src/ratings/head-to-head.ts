import { grouped } from './groups';
import type { Appearance, Entry, PlayedFixture, PlayedGame } from './played';
import { outcomeBetween, tallyOf, type Outcome, type Tally } from './tally';
import type { Showing } from './team-tables';

export interface Encounter<Occasion = PlayedFixture | PlayedGame> {
  readonly opponent: string;
  readonly outcome: Outcome;
  readonly occasion: Occasion;
}

export interface Rivalry<Occasion = PlayedFixture | PlayedGame> {
  readonly opponent: string;
  readonly tally: Tally;
  /** Newest first. */
  readonly encounters: readonly Encounter<Occasion>[];
}

/** The most often met first. */
function rivalries<Occasion extends { readonly position: number }>(
  encounters: readonly Encounter<Occasion>[],
): Rivalry<Occasion>[] {
  const newestFirst = encounters
    .toReversed()
    .sort((one, other) => other.occasion.position - one.occasion.position);
  return [...grouped(newestFirst, ({ opponent }) => opponent)]
    .map(([opponent, encounters]) => ({ opponent, tally: tallyOf(encounters), encounters }))
    .sort((one, other) => other.tally.played - one.tally.played);
}

/** Whoever finished ahead has won, even where a third side won the game. Partners have not met. */
export function playerRivalries(appearances: readonly Appearance[]): Rivalry<PlayedGame>[] {
  return rivalries(
    appearances.flatMap(({ game, side }) =>
      game.sides
        .filter((other) => other !== side)
        .flatMap(({ players, rank }) =>
          players.map((opponent) => ({ opponent, outcome: outcomeBetween(side.rank, rank), occasion: game })),
        ),
    ),
  );
}

/** A club is not its own rival when two of its teams meet. */
export function fixtureRivalries(showings: readonly Showing[], by: keyof Entry): Rivalry<PlayedFixture>[] {
  return rivalries(
    showings
      .filter((showing) => showing.against[by] !== showing[by])
      .map(({ against, outcome, fixture }) => ({ opponent: against[by], outcome, occasion: fixture })),
  );
}
