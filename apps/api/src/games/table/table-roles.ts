import { Injectable } from '@nestjs/common';
import { SIDES } from '@spellkeeper/competition';
import { seatOf, type GameSummary } from '@spellkeeper/game';
import { Teams } from '../../clubs/teams';
import { Fixtures } from '../../leagues/records/fixtures';
import type { Actor, LocalRole } from '../../policy/actor';
import { GameRoles, isScorer } from '../game-roles';

export interface PlaceAtTable {
  readonly roles: readonly LocalRole[];
  /** The side that they speak for. */
  readonly side: number | null;
}

/** A table also has a scorer, and lets a captain speak for players who have no accounts. */
@Injectable()
export class TableRoles {
  constructor(
    private readonly roles: GameRoles,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
  ) {}

  async of(game: GameSummary, actor: Actor | null): Promise<PlaceAtTable> {
    if (!actor) return { roles: [], side: null };
    const roles = [...(await this.roles.of(game, actor))];
    if (isScorer(game, actor)) roles.push('scorer');
    const seat = seatOf(game, actor.playerIds);
    if (seat !== null) return { roles, side: game.seats[seat]?.side ?? null };
    const side = game.board && (await this.sideCaptained(game.board.fixture, actor));
    return { roles: side === null ? roles : [...roles, 'captain'], side };
  }

  async sideCaptained(id: string, actor: Actor): Promise<number | null> {
    const fixture = await this.fixtures.load(id);
    const teams = await Promise.all(SIDES.map((side) => this.teams.load(fixture[side])));
    const side = teams.findIndex(({ captain }) => captain === actor.id);
    return side === -1 ? null : side;
  }
}
