import { Injectable } from '@nestjs/common';
import { at } from '@spellkeeper/decider';
import { canonicalJson, digestBody, type EventHeader } from '@spellkeeper/digest';
import { seatOf, type Game, type GameEvent, type Viewer } from '@spellkeeper/game';
import { Ledger, readBody, readEvent, type StoredEvent } from '@spellkeeper/ledger';
import type { Actor } from '../policy/actor';
import { GameRoles } from './game-roles';
import { gameStream } from './game-stream';
import { kindOf } from './game-kinds';
import type { FoldedGame } from './games';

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
    private readonly ledger: Ledger,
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
    if (events.every(({ salt }) => salt === null)) return visibleEvents(events, () => false);
    // Every other move of Wordplay has a secret, so those who follow a live game are answered without a promise.
    const { version } = at(events, events.length - 1);
    const game = this.ledger.atHand(gameStream, id, version)?.state;
    if (game) return this.filter(game, events, actor);
    return this.ledger
      .read(gameStream, id, version)
      .then(({ state }) => (state ? this.filter(state, events, actor) : []));
  }

  private filter(
    game: Game,
    events: readonly StoredEvent[],
    actor: Actor | null,
  ): VisibleEvent[] | Promise<VisibleEvent[]> {
    const seat = actor && seatOf(game.summary, actor.playerIds);
    const seen = seenBy(seat, game, events);
    if (!actor || seat !== null) return seen;
    // Finding out who moderates takes a query, so a spectator is spared it unless the Moderator would see more.
    const seenByModerator = seenBy('moderator', game, events);
    if (seen.every(({ salt }, index) => salt === at(seenByModerator, index).salt)) return seen;
    return this.roles.viewer(game.summary, actor).then((viewer) => seenBy(viewer, game, events));
  }
}

function seenBy(
  looking: Viewer,
  { rules, play, summary }: Game,
  events: readonly StoredEvent[],
): VisibleEvent[] {
  // A browser keeps the events that it is given, and at a table it may be passed to the next player.
  const viewer = summary.table ? null : looking;
  return visibleEvents(events, (secret) => rules.mayRead(play, secret, viewer));
}

function visibleEvents(
  events: readonly StoredEvent[],
  mayRead: (secret: GameEvent) => boolean,
): VisibleEvent[] {
  return events.map((stored) => visibleEvent(stored, mayRead));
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
