import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { nextEntrants, type TemplateName } from '@spellkeeper/competition';
import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { checkName } from '../../accounts/check-name';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import type { Actor } from '../../policy/actor';
import { rolesInLeague } from '../roles';
import { leagueStream, seasonStream, type League, type LeagueEvent } from '../streams';
import { Entries, type NewEntrant } from './entries';
import { LeagueMaker } from './league-maker';
import { defaultSettings, withChangesBy, type SettingsChanges } from './settings-changes';
import { readKnown } from './surroundings';

interface CreateLeague {
  readonly type: 'CreateLeague';
  readonly name: string;
  readonly template: TemplateName;
  readonly settings: SettingsChanges;
  readonly teams: readonly NewEntrant[];
}

export type LeagueRequest =
  | CreateLeague
  | { readonly type: 'RenameLeague'; readonly name: string }
  | { readonly type: 'AddSeason' }
  | { readonly type: 'SetLeagueHidden'; readonly hidden: boolean };

export class LeagueCommand extends LedgerCommand<LeagueRequest> {}

@CommandHandler(LeagueCommand)
export class LeagueCommandHandler implements ICommandHandler<LeagueCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly maker: LeagueMaker,
    private readonly entries: Entries,
  ) {}

  execute(command: LeagueCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, leagueStream, {
      // With no league there is nothing to protect, and the sender should hear the real cause.
      roles: (league, actor) => (league ? rolesInLeague(league, actor) : ['organiser']),
      decide: (league, actor, transaction) => {
        if (body.type === 'CreateLeague') return this.create(transaction, id, actor, body);
        if (!league) return refuse('no-such-league', 'There is no such league.');
        switch (body.type) {
          case 'RenameLeague':
            return rename(transaction, id, body.name);
          case 'AddSeason':
            return this.addSeason(transaction, id, league);
          case 'SetLeagueHidden':
            return setHidden(league, body.hidden);
        }
      },
    });
  }

  private async create(
    transaction: Transaction,
    id: string,
    actor: Actor,
    { name, template, settings: changes, teams }: CreateLeague,
  ): Promise<Decision<LeagueEvent>> {
    const organiser = actor.id;
    const settings = await withChangesBy(transaction, actor, defaultSettings(template), changes);
    if (!settings.ok) return settings;
    const entrants = await this.entries.listed(transaction, actor, teams, { league: id, entrants: [] });
    if (!entrants.ok) return entrants;
    const season = { settings: settings.value, entrants: entrants.value };
    return this.maker.found(transaction, id, { name, organiser, sampleSeed: null, ...season });
  }

  private async addSeason(
    transaction: Transaction,
    id: string,
    league: League,
  ): Promise<Decision<LeagueEvent>> {
    const { length } = league.seasons;
    const last = await readKnown(transaction, seasonStream, at(league.seasons, length - 1));
    if (!last.ending) return refuse('season-not-ended', `Season ${length} has not ended yet.`);
    return this.maker.addSeason(transaction, id, league, {
      settings: last.settings,
      entrants: nextEntrants(last),
    });
  }
}

function rename(transaction: Transaction, id: string, text: string): Decision<LeagueEvent> {
  const name = checkName(text, 'league');
  if (!name.ok) return name;
  transaction.giveName(id, name.value);
  return accept({ type: 'LeagueRenamed' });
}

function setHidden(league: League, hidden: boolean): Decision<LeagueEvent> {
  if (league.sampleSeed === null) return refuse('not-a-sample', 'Only a sample league can be hidden.');
  if (league.hidden === hidden) return accept();
  return accept({ type: hidden ? 'LeagueHidden' : 'LeagueShown' });
}
