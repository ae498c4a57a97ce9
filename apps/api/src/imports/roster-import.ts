import { at, listed, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { nameKey, quoted, refuseAt, type ListedPlayer } from '@spellkeeper/sheets';
import { checkName } from '../accounts/check-name';
import { namePlayers } from '../accounts/name-only';
import { LARGEST_ROSTER, teamStream, type TeamChange } from '../clubs/team';
import { rolesInTeamOf } from '../clubs/team-command';
import { readKnown } from '../leagues/commands/surroundings';
import { permits } from '../policy/policy';
import { idOf, type NamedTeam } from './field';
import { blame, type Importing } from './importing';
import { NameBook } from './name-book';

interface Person {
  /** Null until a new player has been named. */
  id: string | null;
  readonly name: string;
}

interface Squad {
  readonly id: string;
  readonly name: string;
  readonly club: string;
  readonly captain: string | null;
  readonly isRun: boolean;
  readonly members: readonly Person[];
}

interface Changes {
  readonly joining: readonly Person[];
  readonly captain: Person | null;
}

/** Adds a file's players to their teams. Nobody is ever taken off a roster. */
export class RosterImport {
  /** Those on the rosters that the sender runs, by club and name. */
  private readonly clubmates = new Map<string, { person: Person; team: string }>();

  constructor(
    private readonly importing: Importing,
    /** Whether each team is one player. */
    private readonly individual: boolean,
  ) {}

  /** `others` are the teams beside them that the file does not name. */
  async run(
    teams: readonly NamedTeam[],
    others: readonly { id: string; name: string }[],
  ): Promise<Refused | null> {
    const { transaction, actor, newNames } = this.importing;
    const squads = await this.squads([
      ...teams.map((team) => ({ id: idOf(team), name: team.name })),
      ...others,
    ]);
    for (const { members, club, name, isRun } of squads) {
      await this.importing.giveWay();
      for (const person of isRun ? members : [])
        this.clubmates.set(`${club}/${nameKey(person.name)}`, { person, team: name });
    }
    for (const [index, team] of teams.entries()) {
      await this.importing.giveWay();
      const changes = this.changesTo(at(squads, index), team.players);
      if (!changes.ok) return changes;
      const newcomers = changes.value.joining.filter(({ id }) => id === null);
      const ids = await namePlayers(
        transaction,
        actor.id,
        newcomers.map(({ name }) => name),
      );
      if (!ids.ok) return blame(team, ids);
      for (const [place, person] of newcomers.entries()) {
        person.id = at(ids.value, place);
        newNames.set(person.id, person.name);
      }
      newNames.set(idOf(team), team.name);
      const refused = await this.carryOut(idOf(team), changes.value);
      if (refused) return blame(team, refused);
      this.describe(team, changes.value);
    }
    return null;
  }

  private async squads(teams: readonly { id: string; name: string }[]): Promise<Squad[]> {
    const { transaction, actor } = this.importing;
    return this.importing.readEach(teams, async ({ id, name }) => {
      const team = await readKnown(transaction, teamStream, id);
      const isRun = permits('AddPlayers', actor, await rolesInTeamOf(team, actor, transaction));
      const members = await Promise.all(
        team.roster.map(async (id) => ({ id, name: await this.importing.nameOf(id) })),
      );
      return { id, name, club: team.club, captain: team.captain, isRun, members };
    });
  }

  private changesTo(squad: Squad, players: readonly ListedPlayer[]): Checked<Changes> {
    const book = new NameBook<Person>(`player:${nameKey(squad.name)}`, 'player', this.importing.report.ask);
    for (const person of squad.members) book.add(person.name, person);
    const joining: Person[] = [];
    let captain: Person | null = null;
    for (const player of players) {
      const name = checkName(player.text, 'player');
      if (!name.ok) return blame(player, name);
      // An entrant's one player may go by another name on their account.
      const [entrant] = this.individual && nameKey(player.text) === nameKey(squad.name) ? squad.members : [];
      let person = entrant ?? book.find(player);
      if (!person) {
        const refused = this.checkRoom(squad, joining.length, player);
        if (refused) return refused;
        person = this.clubmate(squad, player) ?? { id: null, name: name.value };
        book.add(person.name, person);
        joining.push(person);
        this.clubmates.set(`${squad.club}/${nameKey(person.name)}`, { person, team: squad.name });
      }
      if (!player.captain) continue;
      if (captain && captain !== person)
        return refuseAt(player, `${quoted(captain.name)} is already this team’s captain.`);
      captain = person;
      if (person.id !== squad.captain && !squad.isRun) return notRun(squad, player);
    }
    const isNew = captain?.id === null || captain?.id !== squad.captain;
    return valid({ joining, captain: isNew ? captain : null });
  }

  private checkRoom(squad: Squad, joining: number, player: ListedPlayer): Refused | null {
    if (!squad.isRun) return notRun(squad, player);
    if (squad.members.length + joining < (this.individual ? 1 : LARGEST_ROSTER)) return null;
    return refuseAt(
      player,
      this.individual
        ? `in an event for individuals each entrant is one player, and ${quoted(squad.name)} would have two.`
        : `${quoted(squad.name)} would have more than the ${LARGEST_ROSTER} players that a roster can hold.`,
    );
  }

  /** Within a club, one name on two teams may be one person. */
  private clubmate(squad: Squad, { text, place }: ListedPlayer): Person | null {
    const namesake = this.clubmates.get(`${squad.club}/${nameKey(text)}`);
    if (!namesake) return null;
    const answer = this.importing.report.ask({
      id: `namesake:${nameKey(squad.name)}:${nameKey(text)}`,
      text: `${place}: is ${quoted(text)} the same player as the one in ${namesake.team}?`,
      choices: [
        { id: 'same', label: 'Yes, one player in both teams' },
        { id: 'different', label: 'No, two players with one name' },
      ],
    });
    return answer === 'same' ? namesake.person : null;
  }

  private async carryOut(id: string, { joining, captain }: Changes): Promise<Refused | null> {
    const { transaction } = this.importing;
    const changes: TeamChange[] = joining.flatMap(({ id: player }) =>
      player ? { type: 'JoinTeam', player, asCaptain: false } : [],
    );
    if (captain?.id) changes.push({ type: 'AppointCaptain', player: captain.id });
    for (const change of changes) {
      const decision = teamStream.decide(await transaction.read(teamStream, id), change, undefined);
      if (!decision.ok) return decision;
      transaction.append(teamStream, id, decision.events);
    }
    return null;
  }

  private describe(team: NamedTeam, { joining, captain }: Changes): void {
    const { report } = this.importing;
    const names = joining.map((person) =>
      person === captain && !this.individual ? `${person.name} (captain)` : person.name,
    );
    const promoted = captain && !joining.includes(captain) ? `${captain.name} becomes captain.` : '';
    report.counts.players += joining.length + (promoted ? 1 : 0);
    const belonging = [team.division, team.club].flatMap((cell) =>
      cell && !team.isPresent ? `${cell.text}.` : [],
    );
    const joined = names.length > 0 ? `${team.isPresent ? 'Adds ' : ''}${listed(names)}.` : '';
    const detail = [...belonging, joined, promoted].filter(Boolean).join(' ');
    if (!team.isPresent) report.add('newTeams', team.name, detail || null);
    else if (detail) report.add('teams', team.name, detail);
  }
}

function notRun({ name }: Squad, player: ListedPlayer): Refused {
  return refuseAt(
    player,
    `you do not run ${quoted(name)}, so only its captain or its club’s secretary can change its roster.`,
  );
}
