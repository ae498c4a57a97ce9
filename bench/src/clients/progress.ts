/** A number that only rises, such as the version of a game that a player has seen. One caller at a time may wait on it. */
export class Progress {
  private value = -1;
  private waiting: { readonly value: number; resolve(): void } | null = null;

  advance(value: number): void {
    this.value = value;
    if (this.waiting && value >= this.waiting.value) this.waiting.resolve();
  }

  async reach(value: number): Promise<void> {
    if (this.value < value) await new Promise<void>((resolve) => (this.waiting = { value, resolve }));
  }
}
