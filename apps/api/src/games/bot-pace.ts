import { Injectable } from '@nestjs/common';
import type { BoardPlace } from '@spellkeeper/game';
import { Settings } from '../server/settings';

// Fast enough for a game to take seconds, yet leaving the server time to answer pages.
const HURRY = 1 / 20;
// Nearer to a person's pace, and slow enough for a sample season to last about an hour.
const LINGER = 4;

/** How long bots wait before each move, so that people can follow them. */
@Injectable()
export class BotPace {
  private readonly factors = new Map<string, number>();

  constructor(private readonly settings: Settings) {}

  hurry(fixture: string): void {
    this.factors.set(fixture, HURRY);
  }

  linger(fixture: string): void {
    this.factors.set(fixture, LINGER);
  }

  /** For a game in a fixture, or for a friendly. */
  pauseMs(place: Pick<BoardPlace, 'fixture'> | null): number {
    const factor = (place && this.factors.get(place.fixture)) ?? 1;
    return Math.floor(this.settings.botPauseMs * factor);
  }
}
