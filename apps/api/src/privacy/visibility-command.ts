import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, at, refuse } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { clubStream, NO_SUCH_CLUB } from '../clubs/club';
import { rolesInClub } from '../clubs/roles';
import { readKnown } from '../leagues/commands/surroundings';
import { rolesInLeague } from '../leagues/roles';
import { leagueStream, seasonStream } from '../leagues/streams';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { isCloser, setClubs, visibilityStream, type Visibility } from './visibility';

export class VisibilityCommand extends LedgerCommand<
  | { readonly type: 'SetClubVisibility'; readonly visibility: Visibility }
  | { readonly type: 'SetLeagueVisibility'; readonly visibility: Visibility; readonly withClubs: boolean }
> {}

@CommandHandler(VisibilityCommand)
export class VisibilityCommandHandler implements ICommandHandler<VisibilityCommand> {
  constructor(private readonly gate: CommandGate) {}

  execute(command: VisibilityCommand): Promise<Outcome> {
    const { id, body } = command;
    const { visibility } = body;
    if (body.type === 'SetClubVisibility') {
      return this.gate.run(command, visibilityStream, {
        roles: async (_, actor, transaction) => rolesInClub(await transaction.read(clubStream, id), actor),
        async decide(present, _, transaction) {
          const club = await transaction.read(clubStream, id);
          if (!club) return NO_SUCH_CLUB;
          if (club.sample) return refuse('sample-club', 'A sample club is always public.');
          return present === visibility
            ? accept()
            : accept({ type: 'VisibilitySet', of: 'Club', visibility });
        },
      });
    }
    return this.gate.run(command, visibilityStream, {
      async roles(_, actor, transaction) {
        const league = await transaction.read(leagueStream, id);
        return league ? rolesInLeague(league, actor) : [];
      },
      async decide(present, actor, transaction) {
        const clubs = body.withClubs ? await clubsRunBy(transaction, id, actor.id) : [];
        const own = await Promise.all(clubs.map((club) => transaction.read(visibilityStream, club)));
        // A club that was made more private than its league is opened only from its own page.
        const following = clubs.filter((_, index) =>
          [present, visibility].some((league) => !isCloser(at(own, index), league)),
        );
        const changed = await setClubs(transaction, following, visibility);
        if (present === visibility && !changed) return accept();
        return accept({ type: 'VisibilitySet', of: 'League', visibility });
      },
    });
  }
}

/** The clubs with a team in the league that have this secretary, as those do which its organiser founded with it. */
export async function clubsRunBy(
  transaction: Transaction,
  league: string,
  secretary: string,
): Promise<string[]> {
  const { seasons } = await readKnown(transaction, leagueStream, league);
  const states = await Promise.all(seasons.map((season) => readKnown(transaction, seasonStream, season)));
  const ids = [...new Set(states.flatMap(({ entrants }) => entrants.map(({ club }) => club)))];
  const clubs = await Promise.all(ids.map((club) => readKnown(transaction, clubStream, club)));
  return ids.filter((_, index) => clubs[index]?.secretary === secretary);
}
