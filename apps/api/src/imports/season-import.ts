import { Injectable } from '@nestjs/common';
import type { Season } from '@spellkeeper/competition';
import type { Refused } from '@spellkeeper/decider';
import type { Contents } from '@spellkeeper/sheets';
import { Clubs } from '../clubs/clubs';
import { Teams } from '../clubs/teams';
import { FixtureDecisions } from '../leagues/commands/fixture-decisions';
import { Venues } from '../calendar/venues';
import { SeasonContexts } from '../leagues/commands/season-contexts';
import { importEntrants } from './entrant-import';
import { Field } from './field';
import { FixtureImport } from './fixture-import';
import { fixtureRows, nameTeams } from './fixture-rows';
import type { Importing } from './importing';
import { RosterImport } from './roster-import';
import { SeasonInHand } from './season-in-hand';
import type { OwnClub } from './team-founding';

interface Destination {
  readonly id: string;
  readonly state: Season;
  readonly timeZone: string | null;
}

/** Takes a file into a season: its teams, then their players, and then their fixtures. */
@Injectable()
export class SeasonImport {
  constructor(
    private readonly contexts: SeasonContexts,
    private readonly fixtures: FixtureDecisions,
    private readonly clubs: Clubs,
    private readonly teams: Teams,
  ) {}

  async run(
    importing: Importing,
    { id, state, timeZone }: Destination,
    contents: Contents,
  ): Promise<Refused | null> {
    const { transaction, report, actor } = importing;
    const { individual } = state.settings;
    const present = await Promise.all(
      state.entrants.map(async ({ team }) => ({ id: team, name: await importing.nameOf(team) })),
    );
    const field = new Field(importing, present);
    const rostered = await field.addRosters(contents.rosters);
    if (!rostered.ok) return rostered;
    const named = await nameTeams(importing, field, contents.fixtures);
    if (!named.ok) return named;
    const teams = [...field.named];
    report.found.teams = teams.length;
    report.found.fixtures = named.value.length;
    for (const { players, name, place, isPresent } of individual ? teams : []) {
      if (!isPresent && players.length === 0) players.push({ text: name, place, captain: true });
    }

    const venues = await Venues.of(transaction, id, state, importing.names);
    const season = new SeasonInHand(
      transaction,
      id,
      state,
      await this.contexts.read(transaction, state),
      venues,
    );
    const refused =
      (await importEntrants(importing, season, teams, () => this.clubsOf(actor.id))) ??
      (await new RosterImport(importing, individual).run(teams, field.unnamed));
    if (refused || named.value.length === 0) return refused;

    season.context = await this.contexts.read(transaction, season.state);
    const rows = fixtureRows(season.state, named.value, report);
    return rows.ok ? new FixtureImport(importing, season, this.fixtures, timeZone).run(rows.value) : rows;
  }

  private async clubsOf(secretary: string): Promise<OwnClub[]> {
    const clubs = await this.clubs.runBy(secretary);
    return Promise.all(clubs.map(async (club) => ({ ...club, teams: await this.teams.ofClub(club.id) })));
  }
}
