import type { Database } from '@spellkeeper/database';
import { addAttempts, attemptsId, SET_BACK_MS } from './attempts';
import { TooMany } from './too-many';

export const WINDOW_MS = 60_000;

/** Most people never spend this much of an allowance, and so cost the database nothing. */
const WORTH_SHARING = 0.02;

interface Spending {
  /** On every instance, as far as this one has heard. */
  spent: number;
  /** What the others have yet to hear of. */
  unshared: number;
  until: number;
}

/** A clock that is set back must not stretch a minute's allowance over hours. */
function hasEnded({ until }: Spending, now: number): boolean {
  return until <= now || until > now + WINDOW_MS + SET_BACK_MS;
}

/** So many a minute for each key. It is counted in memory, so that spending waits for nothing, and shared afterwards. */
export class Allowance {
  private readonly spendings = new Map<string, Spending>();

  constructor(
    private readonly name: string,
    readonly most: number,
    private readonly complaint: string,
  ) {}

  /** Spends one, or gives the refusal. */
  spend(key: string, now = Date.now()): TooMany | null {
    let spending = this.spendings.get(key);
    if (!spending || hasEnded(spending, now)) {
      spending = { spent: 0, unshared: 0, until: now + WINDOW_MS };
      this.spendings.set(key, spending);
    }
    if (spending.spent >= this.most)
      return new TooMany(this.complaint, Math.ceil((spending.until - now) / 1000));
    spending.spent++;
    spending.unshared++;
    return null;
  }

  forgetEnded(now: number): void {
    for (const [key, spending] of this.spendings) if (hasEnded(spending, now)) this.spendings.delete(key);
  }

  /** Tells the database what was spent here, and learns in the same statement what was spent elsewhere. */
  async share(database: Database, now: number): Promise<void> {
    const due = [...this.spendings]
      .filter(([, { unshared, until }]) => until > now && unshared >= this.most * WORTH_SHARING)
      .map(([key, spending]) => ({
        id: attemptsId(this.name, key),
        count: spending.unshared,
        until: spending.until,
        spending,
      }));
    if (due.length === 0) return;
    const totals = new Map((await addAttempts(database, due, now)).map((total) => [total.id, total]));
    for (const sent of due) {
      const { spending } = sent;
      const total = totals.get(sent.id) ?? sent;
      spending.unshared -= sent.count;
      spending.spent = total.count + spending.unshared;
      spending.until = total.until;
    }
  }
}
