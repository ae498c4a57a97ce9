import { Injectable } from '@nestjs/common';
import { SIDES, type BySide } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import type { Subject } from '@spellkeeper/disputes';
import { partsOf, type Game, type Part } from '@spellkeeper/game';
import { Names } from '../accounts/names';
import { Games } from '../games/games';
import { batchOne } from '../graphql/batch';
import { Fixtures } from '../leagues/records/fixtures';

/** A subject, with all that is needed to put it into words. */
export interface Scene {
  readonly board: number | null;
  readonly game: Game | null;
  readonly part: Part | null;
  /** The players' names, by seat. */
  readonly seats: readonly string[];
  readonly teams: BySide<string>;
}

const NO_TEAMS = { home: '', away: '' };

@Injectable()
export class Scenes {
  // Each entry of a story asks for the same game.
  private readonly fold = batchOne(
    async (ids) => (await Promise.all(ids.map((id) => this.games.fold(id)))).filter((game) => game !== null),
    ({ id }) => id,
  );

  constructor(
    private readonly games: Games,
    private readonly fixtures: Fixtures,
    private readonly names: Names,
  ) {}

  async of(docket: string, subject: Subject): Promise<Scene> {
    const game = subject.game === null ? null : ((await this.fold(subject.game))?.game ?? null);
    const [seats, teams] = await Promise.all([
      Promise.all((game?.summary.seats ?? []).map(({ player }) => this.names.load(player ?? ''))),
      subject.board === null && game ? NO_TEAMS : this.teamsOf(docket),
    ]);
    const part = (game && partsOf(game).find(({ id }) => id === subject.part)) ?? null;
    return { board: subject.board, game, part, seats, teams };
  }

  private async teamsOf(id: string): Promise<BySide<string>> {
    const fixture = await this.fixtures.load(id);
    const names = await Promise.all(SIDES.map((side) => this.names.load(fixture[side])));
    return { home: at(names, 0), away: at(names, 1) };
  }
}
