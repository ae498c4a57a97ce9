import { Injectable } from '@nestjs/common';
import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import type { TableTerms } from '@spellkeeper/game';
import type { Transaction } from '@spellkeeper/ledger';
import { namePlayers } from '../../accounts/name-only';
import { Clubs } from '../../clubs/clubs';
import { Teams } from '../../clubs/teams';
import { isBot, type Actor } from '../../policy/actor';
import { Games } from '../games';

const GAMES_REMEMBERED = 100;

/** GraphQL's `TableInput`. */
export interface TableInput extends TableTerms {
  readonly players: readonly TablePlayer[];
}

interface TablePlayer {
  readonly id?: string | null;
  readonly name?: string | null;
}

/** Who sits at a friendly's table. Nobody there is asked, so a stranger's account cannot be seated. */
@Injectable()
export class TableSeats {
  constructor(
    private readonly games: Games,
    private readonly clubs: Clubs,
    private readonly teams: Teams,
  ) {}

  /** Those whom the actor played most lately come first. */
  async companyOf(actor: Actor): Promise<string[]> {
    const [games, ownTeams, ownClubs] = await Promise.all([
      this.games.playedBy(actor.playerIds, 'ALL', { first: GAMES_REMEMBERED }),
      this.teams.joinedBy(actor.id),
      this.clubs.list({ first: GAMES_REMEMBERED }, { secretary: actor.id }),
    ]);
    const clubs = new Set([...ownTeams.map(({ club }) => club), ...ownClubs.nodes.map(({ id }) => id)]);
    const teams = await Promise.all([...clubs].map((club) => this.teams.ofClub(club)));
    const players = new Set([
      ...games.nodes.flatMap(({ summary }) => summary.seats.flatMap(({ player }) => player ?? [])),
      ...teams.flat().flatMap(({ roster }) => roster),
    ]);
    return [...players].filter((player) => !isBot(player) && !actor.playerIds.includes(player));
  }

  /** Their ids in the same order, with a new player for each name. */
  async fill(
    transaction: Transaction,
    actor: Actor,
    players: readonly TablePlayer[],
  ): Promise<Checked<string[]>> {
    if (players.some(({ id, name }) => (id == null) === (name == null)))
      return refuse('bad-player', 'Give each player either an id or a name.');
    const others = players.flatMap(({ id }) => (id == null || id === actor.id ? [] : id));
    const company = others.length > 0 ? await this.companyOf(actor) : [];
    if (others.some((id) => !company.includes(id)))
      return refuse(
        'not-in-company',
        'You can seat your club-mates and those you have played. For anyone else, give a name.',
      );
    const names = players.flatMap(({ name }) => name ?? []);
    const named = names.length > 0 ? await namePlayers(transaction, actor.id, names) : valid([]);
    if (!named.ok) return named;
    let next = 0;
    return valid(players.map(({ id }) => id ?? at(named.value, next++)));
  }
}
