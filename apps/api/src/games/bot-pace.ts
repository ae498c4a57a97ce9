import { Injectable } from '@nestjs/common';
import type { BoardPlace } from '@spellkeeper/game';
import { Settings } from '../server/settings';

// Fast enough for a game to take seconds, yet leaving the server time to answer pages.
const HURRY = 20;

/** How long bots wait before each move, so that people can follow them. */
@Injectable()
export class BotPace {
  private readonly hurried = new Set<string>();

  constructor(private readonly settings: Settings) {}

  hurry(fixture: string): void {
    this.hurried.add(fixture);
  }

  /** For a game in a fixture, or for a friendly. */
  pauseMs(place: Pick<BoardPlace, 'fixture'> | null): number {
    const { botPauseMs } = this.settings;
    return place && this.hurried.has(place.fixture) ? Math.floor(botPauseMs / HURRY) : botPauseMs;
  }
}
