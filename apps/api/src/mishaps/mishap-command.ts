import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  fixtureOf,
  NO_SUCH_SEASON,
  seasonRules,
  type Season,
  type SeasonEvent,
  type SeasonMishap,
} from '@spellkeeper/competition';
import { at, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { Entries, type ExistingTeam, type NewEntrant } from '../leagues/commands/entries';
import { SeasonContexts } from '../leagues/commands/season-contexts';
import { readKnown, readSurroundings } from '../leagues/commands/surroundings';
import { fixtureId } from '../leagues/ids';
import { rolesInLeague } from '../leagues/roles';
import { leagueStream, seasonStream } from '../leagues/streams';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor, LocalRole } from '../policy/actor';
import { captaincyOf, rolesInAdvance } from './roles';
import { changeRosters, rolesInTeams } from './rosters';
import { withReasonKept } from './with-reason';

/** As the rules take it, but with the reason in words, and a late entrant as the organiser names it. */
export type MishapRequest =
  | Exclude<SeasonMishap, { type: 'EnterTeamLate' }>
  | { readonly type: 'EnterTeamLate'; readonly entrant: NewEntrant | ExistingTeam; readonly reason: string };

/** A mishap that the season itself records. Those within a fixture are that fixture's commands. */
export class MishapCommand extends LedgerCommand<MishapRequest> {}

@CommandHandler(MishapCommand)
export class MishapCommandHandler implements ICommandHandler<MishapCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly entries: Entries,
    private readonly contexts: SeasonContexts,
  ) {}

  execute(command: MishapCommand): Promise<Outcome> {
    return this.gate.run(command, seasonStream, {
      // The rules refuse everything for a season that does not exist, and the sender should hear why.
      roles: (season, actor, transaction) =>
        season ? rolesIn(transaction, command, season, actor) : ['organiser', 'founder'],
      decide: (season, actor, transaction) =>
        season ? this.decide(transaction, command.body, season, actor) : NO_SUCH_SEASON,
    });
  }

  private async decide(
    transaction: Transaction,
    request: MishapRequest,
    season: Season,
    actor: Actor,
  ): Promise<Decision<SeasonEvent>> {
    const reasoned = withReasonKept(transaction, request);
    if (!reasoned.ok) return reasoned;
    const mishap = await this.withEntrant(transaction, reasoned.value, season, actor);
    if (!mishap.ok) return mishap;
    const decision = seasonRules.decide(season, mishap.value, await this.contexts.read(transaction, season));
    return decision.ok ? ((await changeRosters(transaction, mishap.value)) ?? decision) : decision;
  }

  private async withEntrant(
    transaction: Transaction,
    request: MishapRequest,
    season: Season,
    actor: Actor,
  ): Promise<Checked<SeasonMishap>> {
    if (request.type !== 'EnterTeamLate') return valid(request);
    const { type, entrant, reason } = request;
    const entrants = await ('name' in entrant
      ? this.entries.listed(transaction, actor, [entrant], season)
      : this.entries.existing(transaction, actor, entrant));
    return entrants.ok ? valid({ type, ...at(entrants.value, 0), reason }) : entrants;
  }
}

async function rolesIn(
  transaction: Transaction,
  { id, body }: MishapCommand,
  season: Season,
  actor: Actor,
): Promise<LocalRole[]> {
  if (body.type === 'TransferPlayer') return rolesInTeams(transaction, [body.from, body.to], actor);
  if (body.type === 'ReplaceCaptain') return rolesInTeams(transaction, [body.team], actor);
  const people = 'fixture' in body && (await readSurroundings(transaction, fixtureId(id, body.fixture)));
  if (!people) return rolesInLeague(await readKnown(transaction, leagueStream, season.league), actor);
  const fixture = fixtureOf(season, body.fixture);
  const absent = body.type === 'ConcedeFixture' ? body.absent : [];
  return [
    ...rolesInAdvance(people, fixture?.duty?.team ?? null, actor),
    ...captaincyOf(people, absent, actor),
  ];
}
