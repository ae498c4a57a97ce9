import { randomUUID } from 'node:crypto';
import { CommandBus, type Command } from '@nestjs/cqrs';
import type { Chance } from '@spellkeeper/chance';
import { Ledger, type AnyEvent, type Outcome, type Receipt, type StreamType } from '@spellkeeper/ledger';
import type { Sending } from '../../../../apps/api/src/ledger/ledger-command';
import { SYSTEM } from '../../../../apps/api/src/policy/actor';
import type { Application } from '../../../../apps/api/src/server/application';

/** Sends the real commands, as anyone, to an application that runs no jobs. */
export class Hands {
  private readonly commands: CommandBus;
  private readonly ledger: Ledger;

  constructor(
    readonly application: Application,
    readonly chance: Chance,
  ) {
    this.commands = application.get(CommandBus);
    this.ledger = application.get(Ledger);
  }

  /** With no player, the server sends it, as one of its jobs would. A refusal ends the build. */
  async send<Body>(
    Kind: new (sending: Sending, id: string, body: Body) => Command<Outcome>,
    player: string | null,
    id: string,
    body: NoInfer<Body>,
  ): Promise<Receipt> {
    const actor = player === null ? SYSTEM : { id: player, playerIds: [player], roles: ['member' as const] };
    const outcome = await this.commands.execute(new Kind({ actor, commandId: randomUUID() }, id, body));
    if (!outcome.ok) throw new Error(`${JSON.stringify(body)} was refused: ${outcome.refusal.message}`);
    return outcome;
  }

  /** Nothing else writes to the ledger, so what it remembers is up to date. */
  async read<State, Event extends AnyEvent>(
    type: StreamType<State | null, Event>,
    id: string,
  ): Promise<State> {
    const { state } = await this.ledger.read(type, id, 1);
    if (!state) throw new Error(`There is no ${type.name} ${id}.`);
    return state;
  }
}
