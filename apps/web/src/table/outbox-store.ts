import { outboxFor, unsent, type Outbox } from './outbox';

const PREFIX = 'outbox:';

export function sheetsWithUnsent(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && unsent(JSON.parse(localStorage[key])).length > 0)
      .map((key) => key.slice(PREFIX.length));
  } catch {
    // Storage that is forbidden holds nothing.
    return [];
  }
}

/** One sheet's outbox in the browser's storage, which all of its tabs share. */
export class OutboxStore {
  /** False once storage has proved full or forbidden. The entries then last only as long as the page. */
  lasting = true;
  private text: string | null = null;
  private outbox: Outbox;
  private readonly key: string;
  private readonly watchers = new Set<() => void>();

  constructor(
    sheet: string,
    private readonly game: string,
  ) {
    this.key = PREFIX + sheet;
    this.outbox = outboxFor(game, null);
  }

  readonly read = (): Outbox => {
    try {
      const text = this.lasting ? localStorage.getItem(this.key) : this.text;
      if (text !== this.text) this.outbox = outboxFor(this.game, JSON.parse(text ?? 'null'));
      this.text = text;
    } catch {
      this.lasting = false;
    }
    return this.outbox;
  };

  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    addEventListener('storage', watcher);
    return () => {
      this.watchers.delete(watcher);
      removeEventListener('storage', watcher);
    };
  };

  change(next: (outbox: Outbox) => Outbox): void {
    this.outbox = next(this.read());
    const { heard, queue } = this.outbox;
    this.text = heard.length + queue.length > 0 ? JSON.stringify(this.outbox) : null;
    try {
      if (this.text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, this.text);
    } catch {
      this.lasting = false;
    }
    for (const watcher of this.watchers) watcher();
  }
}
