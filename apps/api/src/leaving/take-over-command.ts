import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { clubStream, type ClubEvent, type ClubState } from '../clubs/club';
import { teamStream, type TeamState } from '../clubs/team';
import { deputiesStream } from '../disputes/deputies-stream';
import { readKnown } from '../leagues/commands/surroundings';
import { leagueStream, type League, type LeagueEvent } from '../leagues/streams';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor, LocalRole } from '../policy/actor';
import { clubsRunBy } from '../privacy/visibility-command';
import { Departures } from './departures';

/** Nobody is given a league or a club unasked, since an organiser's e-mail address is shown to its captains. */
export class TakeOverCommand extends LedgerCommand<{ readonly type: 'TakeOverLeague' | 'TakeOverClub' }> {}

export function claimToLeague(deputies: readonly string[], { id }: Actor): LocalRole[] {
  return deputies.includes(id) ? ['deputy'] : [];
}

export function claimToClub(teams: readonly Pick<TeamState, 'captain'>[], { id }: Actor): LocalRole[] {
  return teams.some(({ captain }) => captain === id) ? ['captain'] : [];
}

@CommandHandler(TakeOverCommand)
export class TakeOverCommandHandler implements ICommandHandler<TakeOverCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly departures: Departures,
  ) {}

  execute(command: TakeOverCommand): Promise<Outcome> {
    const { id, body } = command;
    if (body.type === 'TakeOverLeague') {
      return this.gate.run(command, leagueStream, {
        roles: async (_, actor, transaction) =>
          claimToLeague(await transaction.read(deputiesStream, id), actor),
        decide: async (league, actor, transaction) =>
          league && (await this.departures.include(league.organiser))
            ? takeLeague(transaction, id, league, actor.id)
            : refuse(
                'not-vacant',
                'A league can be taken over only once its organiser has erased their account.',
              ),
      });
    }
    return this.gate.run(command, clubStream, {
      roles: async (club, actor, transaction) =>
        claimToClub(
          await Promise.all((club?.teams ?? []).map((team) => readKnown(transaction, teamStream, team))),
          actor,
        ),
      decide: async (club, actor, transaction) =>
        club && (await this.departures.include(club.secretary))
          ? accept(await takeClub(transaction, club, actor.id))
          : refuse(
              'not-vacant',
              'A club can be taken over only once its secretary has erased their account.',
            ),
    });
  }
}

/** The league's clubs that its organiser ran come with it. */
async function takeLeague(
  transaction: Transaction,
  id: string,
  { organiser, seasons }: League,
  heir: string,
): Promise<Decision<LeagueEvent>> {
  for (const club of await clubsRunBy(transaction, id, organiser)) {
    const taken = await takeClub(transaction, await readKnown(transaction, clubStream, club), heir);
    transaction.append(clubStream, club, [taken]);
  }
  if ((await transaction.read(deputiesStream, id)).includes(heir))
    transaction.append(deputiesStream, id, [{ type: 'DeputyRemoved', player: heir }]);
  return accept({ type: 'LeagueTakenOver', organiser: heir, season: at(seasons, seasons.length - 1) });
}

/** A team's founder acts for it while it has no captain who can sign in, so that passes too. */
async function takeClub(transaction: Transaction, { teams }: ClubState, heir: string): Promise<ClubEvent> {
  await Promise.all(teams.map((team) => transaction.read(teamStream, team)));
  for (const team of teams) transaction.append(teamStream, team, [{ type: 'TeamTakenOver', founder: heir }]);
  return { type: 'ClubTakenOver', secretary: heir };
}
