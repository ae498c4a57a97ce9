import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Member } from './member';

const POLL_MS = 25;

interface Position {
  readonly step: number;
  readonly turn: { readonly seats: readonly number[] } | null;
  readonly view: { readonly may: { readonly roll: boolean } };
}

/** A game of Wxyzaerds in which the member rolls, and lays nothing. */
export class Friendly {
  private constructor(
    private readonly member: Member,
    private readonly game: string,
  ) {}

  static async start(member: Member, input: object): Promise<Friendly> {
    const { game } = await member.ask<{ game: { id: string } }>(
      `mutation ($id: ID!, $input: FriendlyInput!) {
        createFriendly(commandId: $id, input: $input) { __typename ... on GameReceipt { game { id } } }
      }`,
      { input: { people: 1, wxyzaerds: { hands: 54 }, ...input } },
    );
    await member.ask(
      `mutation ($id: ID!) { joinGame(commandId: $id, game: "${game.id}", value: "${randomUUID()}") { __typename } }`,
    );
    return new Friendly(member, game.id);
  }

  /** Waits for any bot, and then makes one move. Gives how long that took, or null if the game is over. */
  async move(): Promise<number | null> {
    for (;;) {
      const { step, turn, view } = await this.member.ask<Position>(
        `{ game(id: "${this.game}") { step turn { seats } view { ... on WxyzaerdsView { may { roll } } } } }`,
      );
      if (!turn) return null;
      if (!turn.seats.includes(0)) {
        await sleep(POLL_MS);
        continue;
      }
      const where = `commandId: $id, game: "${this.game}", step: ${step}`;
      const move = view.may.roll ? `rollDice(${where})` : `submitHand(${where}, layout: { text: "" })`;
      const started = performance.now();
      await this.member.ask(`mutation ($id: ID!) { ${move} { __typename } }`);
      return performance.now() - started;
    }
  }
}
