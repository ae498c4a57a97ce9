import { Command } from '@nestjs/cqrs';
import type { Outcome, Rehearsal } from '@spellkeeper/ledger';
import type { Actor } from '../policy/actor';
import type { CommandName } from '../policy/policy';

/** Who sends a command, and the id that makes it happen once. */
export interface Sending {
  readonly actor: Actor | null;
  readonly commandId: string;
  /** Set in a preview, where it stands in for the ledger. */
  readonly rehearsal?: Rehearsal;
}

/** A command for one stream. Each kind of stream has one subclass, and `body` says what is to be done. */
export abstract class LedgerCommand<Body extends { readonly type: CommandName }> extends Command<Outcome> {
  constructor(
    readonly sending: Sending,
    /** The stream's id: the game's, the season's. */
    readonly id: string,
    readonly body: Body,
  ) {
    super();
  }
}
