/** How much of something each key holds at once, in this process. */
export class Occupancy {
  private readonly held = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Takes room and returns the way to give it back, which may be called twice. Null if there is too little. */
  take(key: string, amount = 1): (() => void) | null {
    if ((this.held.get(key) ?? 0) + amount > this.most) return null;
    this.add(key, amount);
    let owed = amount;
    return () => {
      this.add(key, -owed);
      owed = 0;
    };
  }

  private add(key: string, amount: number): void {
    const total = (this.held.get(key) ?? 0) + amount;
    if (total === 0) this.held.delete(key);
    else this.held.set(key, total);
  }
}
