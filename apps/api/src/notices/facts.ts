import { Injectable } from '@nestjs/common';
import { fixtureOf, type Season, type SeasonFixture } from '@spellkeeper/competition';
import { listed } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { Accounts } from '../accounts/accounts';
import { Names } from '../accounts/names';
import { Teams } from '../clubs/teams';
import { Dockets } from '../disputes/dockets';
import { Games } from '../games/games';
import { placeOfFixture } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import { SeasonStates } from '../leagues/records/season-states';
import { Seasons } from '../leagues/records/seasons';
import { Prose } from '../ledger/prose';
import { Privacy, type PlaceKind } from '../privacy/privacy';

/** A season or a fixture, as a notice names it and links to it. */
export interface Place {
  readonly name: string;
  readonly path: string;
  readonly zone?: string;
}

export function isToCome({ standing, result, date }: SeasonFixture): boolean {
  return standing === 'counts' && !result && (date?.playBy ?? Infinity) > Date.now();
}

/** What a kind of notice may look up. All of it is batched, so a list of notices costs a few queries. */
@Injectable()
export class Facts {
  constructor(
    readonly ledger: Ledger,
    readonly accounts: Accounts,
    readonly names: Names,
    readonly prose: Prose,
    readonly teams: Teams,
    readonly games: Games,
    readonly dockets: Dockets,
    readonly fixtures: Fixtures,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly privacy: Privacy,
  ) {}

  /** Null for a season of a sample or a hidden league, of which nobody is told anything. */
  async realSeason(id: string): Promise<Season | null> {
    const { state } = await this.states.load(id);
    const { sample, hidden } = await this.leagues.load(state.league);
    return sample || hidden ? null : state;
  }

  /** Null once it has a result or its time has gone, which is what keeps an imported past season quiet. */
  async fixtureToCome(id: string): Promise<SeasonFixture | null> {
    const place = placeOfFixture(id);
    const season = await this.realSeason(place.season);
    const fixture = season && fixtureOf(season, place.number);
    return fixture && isToCome(fixture) ? fixture : null;
  }

  async organiserOf({ league }: Season): Promise<string> {
    return (await this.leagues.load(league)).organiser;
  }

  async playersOf(teams: readonly string[]): Promise<string[]> {
    return (await Promise.all(teams.map((team) => this.teams.load(team)))).flatMap(({ roster }) => roster);
  }

  /** Those who may see something. Whoever an event names may have left since. */
  async admitted(players: readonly (string | null)[], kind: PlaceKind, id: string): Promise<string[]> {
    const each = players.map(async (player) =>
      player && (await this.privacy.sees(await this.accounts.actorOf(player), kind, id)) ? [player] : [],
    );
    return (await Promise.all(each)).flat();
  }

  async season(id: string): Promise<Place> {
    const [{ league, number }, { state }] = await Promise.all([this.seasons.load(id), this.states.load(id)]);
    const [address, name] = await Promise.all([this.leagues.addressOf(league), this.names.load(league)]);
    return { name, path: `/leagues/${address}/seasons/${number}`, zone: state.calendar?.timeZone };
  }

  /** Its name is such as "Adepts v Mages". */
  async fixture(id: string): Promise<Place & { readonly league: string }> {
    const { season, number, home, away } = await this.fixtures.load(id);
    const [{ name, path, zone }, ...teams] = await Promise.all([
      this.season(season),
      this.names.load(home),
      this.names.load(away),
    ]);
    return { name: teams.join(' v '), league: name, path: `${path}/fixtures/${number}`, zone };
  }

  async list(ids: readonly string[]): Promise<string> {
    return listed(await Promise.all(ids.map((id) => this.names.load(id))));
  }
}
