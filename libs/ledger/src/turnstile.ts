/** Lets the tasks that share a key through one at a time, in order of arrival. */
export class Turnstile {
  private readonly waiting = new Map<string, (() => void)[]>();
  /** How many tasks are running or waiting. */
  size = 0;

  async pass<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    this.size++;
    const queue = this.waiting.get(key);
    if (queue) await new Promise<void>((resolve) => queue.push(resolve));
    else this.waiting.set(key, []);
    try {
      return await task();
    } finally {
      this.size--;
      const next = this.waiting.get(key)?.shift();
      if (next) next();
      else this.waiting.delete(key);
    }
  }
}
