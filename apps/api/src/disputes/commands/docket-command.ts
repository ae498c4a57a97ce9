import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { at, fold, refuse, valid, type Checked, type Decision, type Refused } from '@spellkeeper/decider';
import {
  docketRules,
  type Docket,
  type DocketCommand as RulesCommand,
  type DocketEvent,
  type Remedy,
} from '@spellkeeper/disputes';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { checkProse } from '../../ledger/check-prose';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import { Heartbeat } from '../../outages/heartbeat';
import type { Actor } from '../../policy/actor';
import { docketStream } from '../docket-stream';
import { knownAs, readCourt, rolesInCourt } from '../read-court';
import { Enforcement } from '../rulings/enforcement';
import { Subjects, type NamedSubject } from '../subjects';

type OnSubject = 'RaiseDispute' | 'RuleUnasked';
type Unsigned<Command> = Command extends unknown ? Omit<Command, 'by'> : never;

/** What a sender says. Who they are is never taken from them, and each `reason` is still their own words. */
export type DocketRequest = (
  | Unsigned<Exclude<RulesCommand, { type: OnSubject }>>
  | { readonly type: 'RaiseDispute'; readonly subject: NamedSubject; readonly reason: string }
  | {
      readonly type: 'RuleUnasked';
      readonly subject: NamedSubject;
      readonly remedy: Remedy;
      readonly reason: string;
    }
) & {
  /** A refusal found beforehand. It is given here, so that a command sent again still gets its first answer. */
  readonly objection?: Refused | null;
};

export class DocketCommand extends LedgerCommand<DocketRequest> {}

const NOTHING_THERE = refuse('no-such-docket', 'There is no such game, fixture or dispute.');

@CommandHandler(DocketCommand)
export class DocketCommandHandler implements ICommandHandler<DocketCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly subjects: Subjects,
    private readonly enforcement: Enforcement,
    private readonly heartbeat: Heartbeat,
  ) {}

  execute(command: DocketCommand): Promise<Outcome> {
    return this.gate.run(command, docketStream, {
      roles: async (_, actor, transaction) => {
        const court = await readCourt(transaction, command.id);
        // With nothing there to protect, the sender should hear the real cause.
        return court ? rolesInCourt(court, actor) : ['player', 'captain', 'organiser'];
      },
      decide: (docket, actor, transaction) => this.decide(command, docket, actor, transaction),
    });
  }

  /** A ruling and what it does to its game or board are stored together, or not at all. */
  private async decide(
    { id, body }: DocketCommand,
    docket: Docket,
    actor: Actor,
    transaction: Transaction,
  ): Promise<Decision<DocketEvent>> {
    const court = await readCourt(transaction, id);
    if (!court) return NOTHING_THERE;
    const command = await this.rulesCommand(body, knownAs(court, actor), transaction);
    if (!command.ok) return command;
    const context = { ...court, now: transaction.now, outages: await this.heartbeat.outages() };
    const decision = docketRules.decide(docket, command.value, context);
    if (!decision.ok) return decision;
    if (body.objection) return body.objection;

    const ruling = decision.events.find((event) => event.type === 'RulingMade');
    if (!ruling) return decision;
    const { disputes } = fold(docketRules.evolve, docket, decision.events);
    return (
      (await this.enforcement.carryOut(transaction, id, at(disputes, ruling.dispute - 1), ruling)) ?? decision
    );
  }

  private async rulesCommand(
    request: DocketRequest,
    by: string,
    transaction: Transaction,
  ): Promise<Checked<RulesCommand>> {
    if (!('reason' in request)) return valid({ ...request, by });
    const text = checkProse(request.reason, request.type === 'AnswerDispute' ? 'An answer' : 'A reason');
    if (!text.ok) return text;
    const signed = { by, reason: transaction.keepProse(text.value) };
    if (!('subject' in request)) return valid({ ...request, ...signed });
    const found = await this.subjects.find(request.subject);
    return found.ok ? valid({ ...request, ...signed, ...found.value }) : found;
  }
}
