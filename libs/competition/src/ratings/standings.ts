import { EVERYWHERE, type Annals, type ListedSeason } from './annals';
import { careerOf, playerTable, recordTable, type Career, type Mark, type Measure } from './career';
import { fixtureRivalries, type Rivalry } from './head-to-head';
import { ladderOf, type Rung } from './ladder';
import type { Membership } from './membership';
import { inOrderOfPlay, type Entry, type Honour, type PlayedFixture } from './played';
import type { Ranked } from './ranked';
import type { PlayerRating } from './rating-list';
import { clubTable, teamTable, USUAL_MATCH_POINTS, type Showing, type TeamLine } from './team-tables';

export type Scope =
  | { readonly kind: 'everywhere'; readonly id: typeof EVERYWHERE }
  | { readonly kind: 'league' | 'season' | 'team'; readonly id: string }
  | { readonly kind: 'club'; readonly id: string; readonly members: Membership };

/** The tables, honours and records of one league, season, club or team, or of everyone. Make one for each reading. */
export class Standings {
  private readonly seasons: ListedSeason[];
  private knownCareers: Career[] | null = null;

  constructor(
    readonly annals: Annals,
    readonly scope: Scope,
    /** Clubs that are in no list of everyone, and nor are their teams. */
    private readonly unlisted: ReadonlySet<string> = new Set(),
  ) {
    this.seasons = annals.seasonsIn(scope.id);
  }

  clubs(): Ranked<TeamLine>[] {
    return clubTable(this.showings(), this.scoring());
  }

  teams(): Ranked<TeamLine>[] {
    return teamTable(this.showings(), this.scoring());
  }

  players(): Ranked<Career>[] {
    return playerTable(this.careers());
  }

  /** A rating comes from all of a player's games, wherever it is listed. A club lists those who belong to it now. */
  ratings(rules: string): Ranked<PlayerRating>[] {
    const { annals, scope } = this;
    const players =
      scope.kind === 'club'
        ? scope.members.everyone().filter((player) => scope.members.has(player))
        : annals.playersIn(scope.id);
    return annals.ratings(rules).table(players);
  }

  record(key: string, measure: Measure, most: number): Ranked<Mark>[] {
    return recordTable(this.careers(), key, measure, most);
  }

  /** Newest first. */
  honours(): Honour[] {
    const all = this.seasons.flatMap(({ honours }) => honours);
    return this.own(all).sort((one, other) => other.position - one.position);
  }

  /** How many divisions each club, team and player has won, by id. */
  titles(): Map<string, number> {
    const titles = new Map<string, number>();
    for (const honour of this.honours().filter(({ kind }) => kind === 'champion')) {
      for (const id of [honour.club, honour.team, ...this.annals.winnersOf(honour)])
        titles.set(id, (titles.get(id) ?? 0) + 1);
    }
    return titles;
  }

  /** Empty unless the scope is a club or a team. */
  rivalries(): Rivalry<PlayedFixture>[] {
    const { kind } = this.scope;
    return kind === 'club' || kind === 'team' ? fixtureRivalries(this.showings(), kind) : [];
  }

  /** Empty unless the scope is a club. */
  ladder(): Rung[] {
    const { annals, scope } = this;
    if (scope.kind !== 'club') return [];
    const games = scope.members
      .everyone()
      .flatMap((player) => annals.appearances(player).map(({ game }) => game));
    return ladderOf([...new Set(games)].sort(inOrderOfPlay), scope.members);
  }

  private own<Item extends Entry>(items: Item[]): Item[] {
    const { kind, id } = this.scope;
    if (kind === 'everywhere') return items.filter(({ club }) => !this.unlisted.has(club));
    return kind === 'club' || kind === 'team' ? items.filter((item) => item[kind] === id) : items;
  }

  private showings(): Showing[] {
    return this.own(this.seasons.flatMap(({ showings }) => showings));
  }

  private scoring(): Pick<ListedSeason, 'matchPoints' | 'penalties'> {
    const [season] = this.seasons;
    return this.scope.kind === 'season' && season
      ? season
      : { matchPoints: USUAL_MATCH_POINTS, penalties: [] };
  }

  private careers(): Career[] {
    const { annals, scope } = this;
    return (this.knownCareers ??=
      scope.kind === 'club'
        ? clubCareers(annals, scope.id, scope.members)
        : annals.playersIn(scope.id).map((player) => annals.career(player, scope.id)));
  }
}

/** Boards played for the club's teams, and the friendlies that feed its ladder. */
function clubCareers(annals: Annals, club: string, members: Membership): Career[] {
  const players = new Set([...annals.playersIn(club), ...members.everyone()]);
  return [...players].flatMap((player) => {
    const there = annals
      .appearances(player)
      .filter(
        ({ game, side }) =>
          side.entry?.club === club || members.rivalsIn(game).some((rival) => rival.player === player),
      );
    return there.length > 0 ? careerOf(player, there, true) : [];
  });
}
