import {
  seasonRules,
  type Season,
  type SeasonCommand,
  type SeasonContext,
  type SeasonEvent,
} from '@spellkeeper/competition';
import { type Decision, type Refused } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import type { Venues } from '../calendar/venues';
import { readKnown } from '../leagues/commands/surroundings';
import { seasonStream } from '../leagues/streams';

/** A season that takes many commands, one after another, within the one transaction. */
export class SeasonInHand {
  constructor(
    private readonly transaction: Transaction,
    readonly id: string,
    public state: Season,
    public context: SeasonContext,
    readonly venues: Venues,
  ) {}

  send(command: SeasonCommand): Promise<Refused | null> {
    return this.take(seasonRules.decide(this.state, command, this.context));
  }

  async take(decision: Decision<SeasonEvent>): Promise<Refused | null> {
    if (!decision.ok) return decision;
    this.transaction.append(seasonStream, this.id, decision.events);
    await this.catchUp();
    return null;
  }

  /** Does what has fallen due, and says whether anything had. */
  async advance(): Promise<boolean> {
    const before = this.state;
    await this.send({ type: 'AdvanceSeason' });
    return this.state !== before;
  }

  /** For after a fixture's command, which may add to the season too. */
  async catchUp(): Promise<void> {
    this.state = await readKnown(this.transaction, seasonStream, this.id);
  }
}
