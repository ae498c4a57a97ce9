import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  awaitsRestOfRound,
  checkCalendar,
  NO_SUCH_SEASON,
  seasonRules,
  type Entrant,
  type Season,
  type SeasonCommand as RulesCommand,
  type SeasonMishap,
} from '@spellkeeper/competition';
import { accept, valid, type Checked } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { Names } from '../../accounts/names';
import { rolesInCalendar } from '../../calendar/roles';
import { Venues } from '../../calendar/venues';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import type { Actor } from '../../policy/actor';
import { rolesInLeague } from '../roles';
import { leagueStream, seasonStream } from '../streams';
import { Entries, type ExistingTeam, type NewEntrant } from './entries';
import { SeasonContexts } from './season-contexts';
import { withChangesBy, type SettingsChanges } from './settings-changes';
import { readKnown } from './surroundings';

export type SeasonRequest =
  | Exclude<RulesCommand, SeasonMishap | { type: 'ChangeSeasonSettings' | 'EnterTeams' }>
  | { readonly type: 'ChangeSeasonSettings'; readonly changes: SettingsChanges }
  /** For the result of the fixture `after`. */
  | { readonly type: 'AdvanceSeason'; readonly after: number }
  | { readonly type: 'EnterNewTeams'; readonly teams: readonly NewEntrant[] }
  | ({ readonly type: 'EnterTeam' } & ExistingTeam);

export class SeasonCommand extends LedgerCommand<SeasonRequest> {}

@CommandHandler(SeasonCommand)
export class SeasonCommandHandler implements ICommandHandler<SeasonCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly entries: Entries,
    private readonly contexts: SeasonContexts,
    private readonly names: Names,
  ) {}

  execute(command: SeasonCommand): Promise<Outcome> {
    return this.gate.run(command, seasonStream, {
      roles: async (season, actor, transaction) =>
        season
          ? [
              ...rolesInLeague(await readKnown(transaction, leagueStream, season.league), actor),
              ...(await rolesInCalendar(transaction, season, command.body, actor)),
            ]
          : ['organiser'],
      decide: async (season, actor, transaction) => {
        if (!season) return NO_SUCH_SEASON;
        // A large event has hundreds of results a round, and as many rosters, so a result does not read them.
        const { body } = command;
        if (body.type === 'AdvanceSeason' && 'after' in body && awaitsRestOfRound(season, body.after))
          return accept();
        const asked = await this.rulesCommand(command, season, actor, transaction);
        if (!asked.ok) return asked;
        const context = await this.contexts.read(transaction, season, {
          withRosters: body.type !== 'RecordResult',
        });
        return seasonRules.decide(season, asked.value, context);
      },
    });
  }

  private async rulesCommand(
    { id, body: request }: SeasonCommand,
    season: Season,
    actor: Actor,
    transaction: Transaction,
  ): Promise<Checked<RulesCommand>> {
    switch (request.type) {
      case 'ChangeSeasonSettings': {
        const settings = await withChangesBy(transaction, actor, season.settings, request.changes);
        return settings.ok ? valid({ type: request.type, settings: settings.value }) : settings;
      }
      case 'EnterNewTeams':
        return entering(await this.entries.listed(transaction, actor, request.teams, season));
      case 'EnterTeam':
        return entering(await this.entries.existing(transaction, actor, request));
      case 'SetCalendar': {
        if (!request.calendar) return valid(request);
        // Checked here too, while a refusal can still name the venue at fault.
        const teams = season.entrants.map(({ team }) => team);
        const refused = checkCalendar(request.calendar, teams, transaction.now);
        const venues = await Venues.of(transaction, id, season, this.names);
        return refused ?? valid({ ...request, calendar: venues.withIds(request.calendar) });
      }
      case 'RescheduleFixture':
      case 'ProposeDate':
      case 'AgreeDate': {
        const venues = await Venues.of(transaction, id, season, this.names);
        return valid({ ...request, venue: request.venue && venues.find(request.venue) });
      }
      default:
        return valid(request);
    }
  }
}

function entering(entrants: Checked<Entrant[]>): Checked<RulesCommand> {
  return entrants.ok ? valid({ type: 'EnterTeams', entrants: entrants.value }) : entrants;
}
