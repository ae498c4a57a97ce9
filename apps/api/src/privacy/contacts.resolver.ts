import { ResolveField, Resolver } from '@nestjs/graphql';
import { hasWithdrawn } from '@spellkeeper/competition';
import { Ledger } from '@spellkeeper/ledger';
import { Accounts } from '../accounts/accounts';
import { Players, type Player } from '../accounts/players';
import { Teams, type Team } from '../clubs/teams';
import type { GraphqlContext } from '../graphql/context';
import { Leagues } from '../leagues/records/leagues';
import { Seasons, type SeasonNode } from '../leagues/records/seasons';
import { selectorOf } from '../leagues/roles';
import { seasonStream } from '../leagues/streams';

interface ContactNode {
  readonly team: Team | null;
  readonly person: string | null;
}

@Resolver('Season')
export class ContactsResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly teams: Teams,
  ) {}

  /** The one way by which anyone's e-mail address reaches someone else. */
  @ResolveField()
  async contacts(season: SeasonNode, _: unknown, context: GraphqlContext): Promise<ContactNode[] | null> {
    if (!(await this.viewerHasContacts(season, _, context))) return null;
    const [{ organiser }, teams] = await Promise.all([
      this.leagues.load(season.league),
      this.stillIn(season, season.teams),
    ]);
    const speakers = teams.map(async (id) => {
      const team = await this.teams.load(id);
      return { team, person: selectorOf(team) };
    });
    return [{ team: null, person: organiser }, ...(await Promise.all(speakers))];
  }

  @ResolveField()
  async viewerHasContacts(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!actor) return false;
    const [{ organiser }, [latest], led] = await Promise.all([
      this.leagues.load(season.league),
      this.seasons.ofLeague(season.league),
      this.teams.selectedBy(actor.id),
    ]);
    if (latest?.id !== season.id) return false;
    if (organiser === actor.id) return true;
    const own = led.map(({ id }) => id).filter((id) => season.teams.includes(id));
    return own.length > 0 && (await this.stillIn(season, own)).length > 0;
  }

  private async stillIn({ id }: SeasonNode, teams: readonly string[]): Promise<string[]> {
    const { state } = await this.ledger.read(seasonStream, id);
    return teams.filter((team) => state && !hasWithdrawn(state, team));
  }
}

@Resolver('Contact')
export class ContactResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async player({ person }: ContactNode): Promise<Player | null> {
    return person === null ? null : this.players.load(person);
  }

  @ResolveField()
  async email({ person }: ContactNode): Promise<string | null> {
    return person === null ? null : this.accounts.emailOf({ id: person });
  }
}
