import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '@spellkeeper/decider';
import type { Luck } from '../luck';
import { Game, POLL_MS, RECEIPT } from './game';
import type { Person, World } from './person';

/** Long beside any wait for a busy machine, and short beside an outage. */
export const CLOCK = { per: 'GAME', seconds: 900 };

const SHORT_CLOCK = { per: 'GAME', seconds: 5 };

/** Two people, and what they do between fixtures. */
export class Friendlies {
  constructor(
    private readonly people: readonly Person[],
    private readonly world: World,
    private readonly luck: Luck,
    private readonly windingUp: () => boolean,
  ) {}

  wxyzaerds(): Promise<void> {
    return this.playOut(1, { bots: 1, wxyzaerds: { hands: 3 } });
  }

  wordplay(): Promise<void> {
    return this.playOut(2, { bots: 1, wordplay: { turnsAsModerator: 1 } });
  }

  /** A game with no bot to wait for, which keeps commands in flight whenever a fault strikes. */
  quickfire(): Promise<void> {
    return this.playOut(2, { wxyzaerds: { hands: 10 } });
  }

  /** Nobody moves, so only its alarms can end it. */
  async abandoned(): Promise<void> {
    const { journal, clock, signal } = this.world;
    const game = await this.begin(2, { clock: SHORT_CLOCK, wxyzaerds: { hands: 1, ties: 'STAND' } });
    journal.abandoned.add(game.id);
    for (; ; await sleep(5 * POLL_MS, null, { signal })) {
      const { status, turn } = await game.read();
      if (status === 'FINISHED') return;
      // A turn that is running when the clock is set back gains that much.
      if (Date.parse(turn?.deadline ?? '') > clock.now() + 30_000) return void journal.excused.add(game.id);
    }
  }

  private async playOut(people: number, terms: object): Promise<void> {
    const game = await this.begin(people, { clock: CLOCK, ...terms });
    const playing = async (): Promise<void> => {
      if (!(await game.play(this.windingUp))) return;
      for (const person of this.people.slice(0, people))
        if ((await game.read()).status !== 'FINISHED') await game.resign(person);
    };
    await Promise.all([playing(), game.watch(at(this.people, 1))]);
  }

  private async begin(people: number, terms: object): Promise<Game> {
    const input = ['FriendlyInput!', { people, ...terms }] as const;
    const created = await at(this.people, 0).send<{ game: { id: string } }>(
      'createFriendly',
      { input },
      RECEIPT,
    );
    const game = new Game(created.game.id, this.people.slice(0, people), this.world, this.luck);
    await game.join();
    return game;
  }
}
