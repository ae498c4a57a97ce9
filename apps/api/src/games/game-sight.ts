import { Injectable } from '@nestjs/common';
import { canonicalJson, digestBody, type EventHeader } from '@spellkeeper/digest';
import type { GameEvent } from '@spellkeeper/game';
import { readBody, readEvent, type StoredEvent } from '@spellkeeper/ledger';
import type { Actor } from '../policy/actor';
import { GameRoles } from './game-roles';
import { gameStream } from './game-stream';
import { kindOf } from './game-kinds';
import { Games, type FoldedGame } from './games';

/** What GraphQL's `GameEvent` is resolved from. */
export interface VisibleEvent extends EventHeader {
  readonly body: object | null;
  readonly salt: string | null;
  readonly hash: string;
  digest(): string;
}

/** What one viewer may see of a game. Every position and every event that leaves the server comes through here. */
@Injectable()
export class GameSight {
  constructor(
    private readonly games: Games,
    private readonly roles: GameRoles,
  ) {}

  async view({ game: { rules, play, summary } }: FoldedGame, actor: Actor | null): Promise<object> {
    const __typename = kindOf(rules.name, rules.version).viewType;
    return Object.assign({ __typename }, rules.view(play, await this.roles.viewer(summary, actor)));
  }

  events(
    id: string,
    events: readonly StoredEvent[],
    actor: Actor | null,
  ): VisibleEvent[] | Promise<VisibleEvent[]> {
    if (events.some(({ salt }) => salt !== null)) return this.withSecrets(id, events, actor);
    return events.map((stored) => visibleEvent(stored, () => false));
  }

  private async withSecrets(
    id: string,
    events: readonly StoredEvent[],
    actor: Actor | null,
  ): Promise<VisibleEvent[]> {
    const folded = await this.games.fold(id, events.at(-1)?.version);
    if (!folded) return [];
    const { rules, play, summary } = folded.game;
    const viewer = await this.roles.viewer(summary, actor);
    return events.map((stored) => visibleEvent(stored, (secret) => rules.mayRead(play, secret, viewer)));
  }
}

/** A secret event keeps its header and its link in the chain. */
function visibleEvent(stored: StoredEvent, mayRead: (secret: GameEvent) => boolean): VisibleEvent {
  const { stream, version, type, schemaVersion, commandId, commandName, sender, at, hash, salt } = stored;
  const open = salt === null || mayRead(readEvent(gameStream, stored));
  return {
    stream,
    version,
    type,
    schemaVersion,
    commandId,
    commandName,
    sender,
    at,
    hash,
    body: open ? readBody(gameStream, stored) : null,
    salt: open ? salt : null,
    digest: () => digestBody(canonicalJson(stored.body), salt),
  };
}
