import { Injectable } from '@nestjs/common';
import type { Decision } from '@spellkeeper/decider';
import {
  Ledger,
  Overloaded,
  type AnyEvent,
  type Outcome,
  type StreamType,
  type Transaction,
} from '@spellkeeper/ledger';
import { MOST_WAITING_COMMANDS } from '../operations/capacity';
import { SYSTEM, type Actor, type LocalRole } from '../policy/actor';
import { forbids, SIGNED_OUT, type CommandName } from '../policy/policy';
import type { LedgerCommand } from './ledger-command';

export interface Handling<State, Event> {
  /** The actor's roles in this particular thing. */
  roles(
    state: State,
    actor: Actor,
    transaction: Transaction,
  ): readonly LocalRole[] | Promise<readonly LocalRole[]>;
  decide(state: State, actor: Actor, transaction: Transaction): Decision<Event> | Promise<Decision<Event>>;
}

/** The only way into the ledger: the policy first, then the rules, against the same state. */
@Injectable()
export class CommandGate {
  constructor(private readonly ledger: Ledger) {}

  run<State, Event extends AnyEvent>(
    { sending: { actor, commandId, rehearsal }, id, body }: LedgerCommand<{ readonly type: CommandName }>,
    stream: StreamType<State, Event>,
    handling: Handling<State, Event>,
  ): Promise<Outcome> {
    if (!actor) return Promise.resolve(SIGNED_OUT);
    // The queues already bound the server's own commands, and clocks must not wait for a quiet moment.
    if (this.ledger.waiting >= MOST_WAITING_COMMANDS && actor !== SYSTEM)
      return Promise.reject(new Overloaded());
    const header = { id: commandId, name: body.type, sender: actor.id };
    return (rehearsal ?? this.ledger).execute(header, stream, id, async (state, transaction) => {
      const roles = await handling.roles(state, actor, transaction);
      return forbids(body.type, actor, roles) ?? handling.decide(state, actor, transaction);
    });
  }
}
