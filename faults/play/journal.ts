import { EventEmitter, once } from 'node:events';

/** What the server told someone about a command. */
export interface Answered {
  readonly commandId: string;
  readonly name: string;
  readonly refusal: string | null;
  /** Of the events in its receipt. Only a game's commands get one. */
  readonly hashes: readonly string[] | null;
  /** By the clock's stopwatch: before it was first sent, and after it was answered. */
  readonly sentAt: number;
  readonly answeredAt: number;
}

/** Everything that the players were told, to be held against what is stored. */
export class Journal {
  readonly answers: Answered[] = [];
  /** The hashes that each game's spectator heard, in the order of hearing. */
  readonly watched = new Map<string, string[]>();
  /** Those that people play. */
  readonly seasons: string[] = [];
  /** Games that are left to run out of time. */
  readonly abandoned = new Set<string>();
  /** Those of them that need not have run out by the end, since the clock was set back. */
  readonly excused = new Set<string>();
  /** Why a player could not go on. */
  readonly complaints: string[] = [];
  repeats = 0;
  retries = 0;
  lastError = '';
  private readonly news = new EventEmitter();

  note(answer: Answered): void {
    this.answers.push(answer);
    this.news.emit('answer');
  }

  async nextAnswer(signal: AbortSignal): Promise<void> {
    await once(this.news, 'answer', { signal });
  }
}
