import { Injectable } from '@nestjs/common';
import { divisionPlan } from '@spellkeeper/competition';
import type { Sheet } from '@spellkeeper/sheets/writing';
import { Names } from '../accounts/names';
import { Teams, type Team } from '../clubs/teams';
import { SeasonStates } from '../leagues/records/season-states';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { sheetOf, type Columns } from './columns';

interface Member {
  readonly club: string;
  readonly team: string;
  readonly player?: string;
  readonly isCaptain?: boolean;
}

const COLUMNS: Columns<Member> = {
  Club: ({ club }) => club,
  Team: ({ team }) => team,
  Player: ({ player }) => player,
  Captain: ({ isCaptain }) => (isCaptain ? 'yes' : null),
};

/** A row for each player, in roster order. */
@Injectable()
export class RosterExports {
  constructor(
    private readonly states: SeasonStates,
    private readonly teams: Teams,
    private readonly names: Names,
    private readonly privacy: Privacy,
  ) {}

  /** Teams are in the order of their seeding, which an import keeps. */
  async ofSeason(id: string, actor: Actor | null): Promise<Sheet> {
    const { state } = await this.states.load(id);
    const entrants = state.entrants.toSorted((one, next) => one.division - next.division);
    const rows = entrants.map(async ({ team, division }) => {
      const members = await this.members(await this.teams.load(team), actor);
      return members.map((member) => ({ ...member, division: divisionPlan(state, division).name }));
    });
    const columns: Columns<Member & { division: string }> = {
      Division: ({ division }) => division,
      ...COLUMNS,
    };
    return sheetOf('Rosters', columns, (await Promise.all(rows)).flat());
  }

  async ofClub(id: string, actor: Actor | null): Promise<Sheet> {
    const rows = (await this.teams.ofClub(id)).map((team) => this.members(team, actor));
    return sheetOf('Rosters', COLUMNS, (await Promise.all(rows)).flat());
  }

  async ofTeam(id: string, actor: Actor | null): Promise<Sheet> {
    return sheetOf('Roster', COLUMNS, await this.members(await this.teams.load(id), actor));
  }

  /** A team still has a row if it has nobody, or if its club is closed to the actor. */
  private async members(team: Team, actor: Actor | null): Promise<Member[]> {
    const [club, isOpen] = await Promise.all([
      this.names.load(team.club),
      this.privacy.sees(actor, 'team', team.id),
    ]);
    const row = { club, team: team.name };
    if (!isOpen || team.roster.length === 0) return [row];
    return Promise.all(
      team.roster.map(async (id) => ({
        ...row,
        player: await this.names.load(id),
        isCaptain: id === team.captain,
      })),
    );
  }
}
