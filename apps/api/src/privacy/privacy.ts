import { Injectable } from '@nestjs/common';
import type { Actor } from '../policy/actor';
import { Homes, type Home, type PlaceKind } from './homes';
import type { Visibility } from './visibility';

export type { PlaceKind, Visibility };

/** Says who may see a club, a league, or anything in one. Every way out of the server asks here. */
@Injectable()
export class Privacy {
  constructor(private readonly homes: Homes) {}

  /** Given its address. False if there is no such thing. */
  async sees(actor: Actor | null, kind: PlaceKind, id: string): Promise<boolean> {
    const home = await this.homes.of(kind, id);
    return home !== null && this.admits(home, actor);
  }

  /** Whether it exists, and is kept from the actor. */
  async bars(actor: Actor | null, kind: PlaceKind, id: string): Promise<boolean> {
    const home = await this.homes.of(kind, id);
    return home !== null && !(await this.admits(home, actor));
  }

  /** Whether the actor may come across it without having its address. */
  async lists(actor: Actor | null, kind: PlaceKind, id: string): Promise<boolean> {
    const home = await this.homes.of(kind, id);
    if (!home) return false;
    return this.admits(home.visibility === 'unlisted' ? { ...home, visibility: 'members' } : home, actor);
  }

  /** Being an administrator makes nobody a member. */
  async belongs(actor: Actor | null, kind: PlaceKind, id: string): Promise<boolean> {
    const home = await this.homes.of(kind, id);
    return home !== null && this.isAtHome(home, actor);
  }

  async visibilityOf(kind: PlaceKind, id: string): Promise<Visibility | null> {
    return (await this.homes.of(kind, id))?.visibility ?? null;
  }

  /** The ids of the clubs and leagues of which the actor is a member. */
  async circlesOf(actor: Actor | null): Promise<readonly string[]> {
    return actor ? this.homes.circlesOf(actor.id) : [];
  }

  private async admits(home: Home, actor: Actor | null): Promise<boolean> {
    if (actor?.roles.some((role) => role === 'administrator' || role === 'system')) return true;
    return !home.hidden && (home.visibility !== 'members' || this.isAtHome(home, actor));
  }

  private async isAtHome({ people = [], circles }: Home, actor: Actor | null): Promise<boolean> {
    if (actor?.playerIds.some((player) => people.includes(player))) return true;
    return (await this.circlesOf(actor)).some((circle) => circles.includes(circle));
  }
}
