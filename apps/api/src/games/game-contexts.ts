import { Injectable } from '@nestjs/common';
import type { Game, GameContext } from '@spellkeeper/game';
import { Heartbeat } from '../outages/heartbeat';
import { Seeds } from './seeds';
import { WordListStore } from './word-list-store';

/** Gathers what the rules need from outside a game's own events. */
@Injectable()
export class GameContexts {
  constructor(
    private readonly seeds: Seeds,
    private readonly wordLists: WordListStore,
    private readonly heartbeat: Heartbeat,
  ) {}

  async of({ summary, created }: Game, now: number): Promise<GameContext> {
    return {
      now,
      seed: await this.seeds.behind(summary.commitment),
      wordLists: await this.wordLists.pinned(created.wordLists),
      outages: await this.heartbeat.outages(),
    };
  }
}
