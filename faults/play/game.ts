import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '@spellkeeper/decider';
import type { Luck } from '../luck';
import type { Arguments, Person, World } from './person';

export const RECEIPT = '... on GameReceipt { events { hash } game { id } }';
export const POLL_MS = 300;

interface Position {
  readonly status: string;
  readonly step: number;
  readonly turn: { readonly seats: number[]; readonly deadline: string | null } | null;
  readonly seats: { readonly player: { readonly id: string } }[];
  readonly view: {
    readonly hand?: { readonly roll: object | null } | null;
    readonly rack?: string;
    readonly allowedCategories?: string[];
    readonly actions?: { readonly setPuzzle: boolean; readonly throwDie: boolean };
  };
}

const POSITION = `query ($id: ID!) { game(id: $id) { status step turn { seats deadline } seats { player { id } } view {
  ... on WxyzaerdsView { hand { roll { cobra } } }
  ... on WordplayView { rack allowedCategories actions: may { setPuzzle throwDie } } } } }`;

const UPDATES = `subscription ($id: ID!, $after: Int!) { gameUpdates(game: $id, after: $after) { version events { type hash } } }`;

interface Updates {
  readonly gameUpdates: { readonly version: number; readonly events: { type: string; hash: string }[] };
}

/** One game of either kind, and the people in it. In Wxyzaerds they lay out nothing, so two of them are always level. */
export class Game {
  constructor(
    readonly id: string,
    private readonly players: readonly Person[],
    private readonly world: World,
    private readonly luck: Luck,
  ) {}

  read(person = at(this.players, 0)): Promise<Position> {
    return person.ask(POSITION, { id: this.id });
  }

  async join(): Promise<void> {
    for (const player of this.players)
      await this.send(player, 'joinGame', { value: ['String!', randomUUID()] });
  }

  resign(person: Person): Promise<unknown> {
    return this.send(person, 'resign');
  }

  /** Plays until it is a person's turn and they have had enough. False if the game ends first. */
  async play(enough: (moves: number) => boolean): Promise<boolean> {
    for (let moves = 0; ;) {
      const position = await this.read();
      if (position.status === 'FINISHED') return false;
      const awaited = position.turn?.seats.map((seat) => at(position.seats, seat).player.id);
      const mover = this.players.find(({ id }) => awaited?.includes(id));
      if (!mover) await sleep(POLL_MS, null, { signal: this.world.signal });
      else if (enough(moves++)) return true;
      else await this.move(mover, position);
    }
  }

  /** Follows the game to its end, going on from the last event heard whenever the connection is lost. */
  async watch(spectator: Person): Promise<void> {
    const { journal, signal } = this.world;
    const heard: string[] = [];
    journal.watched.set(this.id, heard);
    for (let after = 0; ; await sleep(POLL_MS, null, { signal })) {
      try {
        for await (const { data } of spectator.socket.iterate<Updates>({
          query: UPDATES,
          variables: { id: this.id, after },
        })) {
          if (!data) break;
          const { version, events } = data.gameUpdates;
          after = version;
          heard.push(...events.map(({ hash }) => hash));
          if (events.some(({ type }) => type === 'GameEnded')) return;
        }
      } catch {
        journal.retries++;
      }
    }
  }

  private async move(mover: Person, position: Position): Promise<unknown> {
    const step = ['Int!', position.step] as const;
    const { hand } = position.view;
    if (hand?.roll) return this.send(mover, 'submitHand', { step, layout: ['LayoutInput!', { text: '' }] });
    if (hand) return this.send(mover, 'rollDice', { step });
    const { actions, allowedCategories = [], rack = '' } = (await this.read(mover)).view;
    if (actions?.setPuzzle)
      return this.send(mover, 'setPuzzle', {
        step,
        category: ['String!', this.luck.pick(allowedCategories)],
      });
    if (actions?.throwDie) return this.send(mover, 'throwDie', { step });
    return this.send(mover, 'offerLetter', { step, letter: ['String!', this.luck.pick([...rack])] });
  }

  private send(person: Person, name: string, args: Arguments = {}): Promise<unknown> {
    return person.send(name, { game: ['ID!', this.id], ...args }, RECEIPT);
  }
}
