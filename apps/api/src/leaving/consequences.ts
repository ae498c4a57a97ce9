import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { Names } from '../accounts/names';
import type { Team } from '../clubs/teams';
import { deputiesStream } from '../disputes/deputies-stream';
import { summaryIn } from '../games/games.projection';
import type { Actor } from '../policy/actor';
import { nextCaptain } from './give-up-places';
import { Ties } from './ties';

const LIST = new Intl.ListFormat('en-GB');

/** Says what erasing an account would mean for other people. */
@Injectable()
export class Consequences {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly names: Names,
    private readonly ties: Ties,
  ) {}

  async of(actor: Actor): Promise<string[]> {
    const { teams, leaguesRun, clubsRun } = await this.ties.of(actor.playerIds);
    const present = teams.filter(({ roster }) => roster.includes(actor.id));
    const clubs = LIST.format(clubsRun.map(({ name }) => name));
    const sentences = await Promise.all([
      this.forServer(actor),
      ...leaguesRun.map(({ id }) => this.forLeague(id)),
      clubs && `${clubs} will have no secretary until one of the captains, or an administrator, takes over.`,
      ...present.map((team) => this.forTeam(team, actor.id)),
      this.forGames(actor),
    ]);
    return sentences.flatMap((sentence) => sentence || []);
  }

  private async forServer({ id, roles }: Actor): Promise<string | null> {
    if (!roles.includes('administrator')) return null;
    const where = { isAdministrator: true, playerId: { not: id } };
    if ((await this.database.prisma.user.count({ where })) > 0) return null;
    return 'The server will have no administrator. Its next start will print a set-up link for a new one.';
  }

  private async forLeague(id: string): Promise<string> {
    const { state: deputies } = await this.ledger.read(deputiesStream, id);
    const without = `${await this.names.load(id)} will have no organiser`;
    return deputies.length > 0
      ? `${without} until one of your deputies, or an administrator, takes over.`
      : `${without}, and only an administrator could take over. Name a deputy first, and they could too.`;
  }

  private async forTeam({ name, captain, roster }: Team, player: string): Promise<string> {
    const heir = captain === player && nextCaptain(roster, player);
    return `You leave ${name}${heir ? `, and ${await this.names.load(heir)} becomes its captain` : ''}.`;
  }

  private async forGames({ playerIds }: Actor): Promise<string | null> {
    const { length } = (await this.ties.games(playerIds, ['playing'])).filter((row) => !summaryIn(row).table);
    if (length === 0) return null;
    return `You resign ${length === 1 ? 'the game' : `the ${length} games`} that you are playing.`;
  }
}
