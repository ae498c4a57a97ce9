import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { valid } from '@spellkeeper/decider';
import type { Outcome } from '@spellkeeper/ledger';
import { rolesInCheckIn } from '../../calendar/check-in';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import { rolesInMishap } from '../../mishaps/roles';
import { isPlainResult, withReasonKept } from '../../mishaps/with-reason';
import { rolesInFixture, rolesInLineUp } from '../roles';
import { fixtureStream } from '../streams';
import { FixtureDecisions, type FixtureOrder } from './fixture-decisions';
import { readSurroundings } from './surroundings';

type HandIn = Extract<FixtureOrder, { type: 'HandInLineUp' }>;
type CheckIn = Extract<FixtureOrder, { type: 'CheckIn' }>;

/** What a sender says. Who hands a line-up in, or checks in, is never taken from them. */
export type FixtureRequest =
  | Exclude<FixtureOrder, HandIn | CheckIn | { type: 'RuleOnBoard' | 'RuleOnTotals' }>
  | Omit<HandIn, 'by'>
  | Omit<CheckIn, 'by'>;

export class FixtureCommand extends LedgerCommand<FixtureRequest> {}

@CommandHandler(FixtureCommand)
export class FixtureCommandHandler implements ICommandHandler<FixtureCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly fixtures: FixtureDecisions,
  ) {}

  execute(command: FixtureCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, fixtureStream, {
      roles: async (_, actor, transaction) => {
        const around = await readSurroundings(transaction, id);
        // The rules refuse everything for a fixture that no season has, and the sender should hear why.
        if (!around) return ['captain', 'organiser'];
        if (body.type === 'CheckIn') return rolesInCheckIn(around, body.side, actor);
        if ('reason' in body) return rolesInMishap(around, body, actor);
        return body.type === 'HandInLineUp'
          ? rolesInLineUp(around.teams[body.side], actor)
          : rolesInFixture(around, actor);
      },
      decide: (fixture, actor, transaction) => {
        if ('reason' in body) {
          const mishap = isPlainResult(body, fixture)
            ? valid({ ...body, reason: '' })
            : withReasonKept(transaction, body);
          return mishap.ok ? this.fixtures.decide(transaction, id, fixture, mishap.value) : mishap;
        }
        const signed =
          body.type === 'HandInLineUp' || body.type === 'CheckIn' ? { ...body, by: actor.id } : body;
        return this.fixtures.decide(transaction, id, fixture, signed);
      },
    });
  }
}
