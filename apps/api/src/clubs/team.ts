import { accept, refuse, type Decider, type Decision } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';
import { isBot } from '../policy/actor';

export const LARGEST_ROSTER = 50;

const player = z.string();

const events = {
  TeamFounded: event({ club: z.string(), founder: player.nullable(), sample: z.boolean() }),
  TeamRenamed: event({}),
  TeamTakenOver: event({ founder: player }),
  PlayerJoined: event({ player }),
  PlayerLeft: event({ player }),
  PlayerRemoved: event({ player }),
  RosterReordered: event({ roster: z.array(player).readonly() }),
  CaptainAppointed: event({ player }),
  InvitationsRenewed: event({}),
  InvitationsRevoked: event({}),
};

export type TeamEvent = EventOf<typeof events>;

export interface TeamState {
  readonly club: string;
  /** Whoever created it, or took it over from them. A sample has none. */
  readonly founder: string | null;
  readonly sample: boolean;
  readonly captain: string | null;
  readonly roster: readonly string[];
}

export type TeamChange =
  | { readonly type: 'RenameTeam' | 'RenewInvitations' | 'RevokeInvitations' }
  | { readonly type: 'JoinTeam'; readonly player: string; readonly asCaptain: boolean }
  | { readonly type: 'LeaveTeam' | 'RemovePlayer' | 'AppointCaptain'; readonly player: string }
  | { readonly type: 'ReplacePlayer'; readonly player: string; readonly by: string }
  | { readonly type: 'ReorderRoster'; readonly roster: readonly string[] };

export const NO_SUCH_TEAM = refuse('no-such-team', 'There is no such team.');
const BOTS_ONLY = refuse('sample-team', 'A sample team is for bots alone.');
const NOT_ON_ROSTER = refuse('not-on-roster', 'That player is not on this roster.');

function decide(team: TeamState | null, change: TeamChange): Decision<TeamEvent> {
  if (!team) return NO_SUCH_TEAM;
  switch (change.type) {
    case 'RenameTeam':
      return accept({ type: 'TeamRenamed' });
    case 'RenewInvitations':
      return team.sample ? BOTS_ONLY : accept({ type: 'InvitationsRenewed' });
    case 'RevokeInvitations':
      return team.sample ? BOTS_ONLY : accept({ type: 'InvitationsRevoked' });
    case 'JoinTeam':
      return join(team, change.player, change.asCaptain);
    case 'LeaveTeam':
      return depart(team, { type: 'PlayerLeft', player: change.player });
    case 'RemovePlayer':
      return depart(team, { type: 'PlayerRemoved', player: change.player });
    case 'AppointCaptain':
      return appoint(team, change.player);
    case 'ReplacePlayer':
      return replace(team, change.player, change.by);
    case 'ReorderRoster':
      return reorder(team, change.roster);
  }
}

function join(team: TeamState, player: string, asCaptain: boolean): Decision<TeamEvent> {
  if (team.sample && !isBot(player)) return BOTS_ONLY;
  const captaincy: TeamEvent[] = asCaptain && !team.captain ? [{ type: 'CaptainAppointed', player }] : [];
  if (team.roster.includes(player)) return accept(...captaincy);
  if (team.roster.length >= LARGEST_ROSTER) {
    return refuse('roster-full', `This team is full: a roster can have at most ${LARGEST_ROSTER} players.`);
  }
  return accept({ type: 'PlayerJoined', player }, ...captaincy);
}

function depart(team: TeamState, departure: TeamEvent & { player: string }): Decision<TeamEvent> {
  if (!team.roster.includes(departure.player)) return NOT_ON_ROSTER;
  if (departure.player !== team.captain) return accept(departure);
  if (team.roster.length > 1) {
    return refuse('captain-needed', 'The captain cannot leave until another player has been made captain.');
  }
  // Otherwise the old captain's link would make a captain again, of anyone who had kept it.
  return accept(departure, { type: 'InvitationsRenewed' });
}

function appoint(team: TeamState, player: string): Decision<TeamEvent> {
  if (!team.roster.includes(player)) return NOT_ON_ROSTER;
  return player === team.captain ? accept() : accept({ type: 'CaptainAppointed', player });
}

/** Whoever claims a name takes its place in the order, and its captaincy. */
function replace({ roster, captain }: TeamState, player: string, by: string): Decision<TeamEvent> {
  if (!roster.includes(player)) return NOT_ON_ROSTER;
  const events: TeamEvent[] = [{ type: 'PlayerRemoved', player }];
  if (!roster.includes(by)) events.push({ type: 'PlayerJoined', player: by });
  const order = roster.filter((other) => other !== by).map((other) => (other === player ? by : other));
  events.push({ type: 'RosterReordered', roster: order });
  if (captain === player) events.push({ type: 'CaptainAppointed', player: by });
  return accept(...events);
}

function reorder(team: TeamState, roster: readonly string[]): Decision<TeamEvent> {
  if (roster.length !== team.roster.length || !team.roster.every((player) => roster.includes(player))) {
    return refuse('roster-differs', 'The new order must name everyone now on the roster, once each.');
  }
  const unchanged = roster.every((player, place) => player === team.roster[place]);
  return unchanged ? accept() : accept({ type: 'RosterReordered', roster });
}

type Members = Pick<TeamState, 'captain' | 'roster'>;

/** What an event does to the captain and the roster, for the state and the read model alike. */
export function membersAfter(
  { captain, roster }: Members,
  event: TeamEvent,
): { captain: string | null; roster: string[] } {
  switch (event.type) {
    case 'PlayerJoined':
      return { captain, roster: [...roster, event.player] };
    case 'PlayerLeft':
    case 'PlayerRemoved':
      return {
        captain: captain === event.player ? null : captain,
        roster: roster.filter((player) => player !== event.player),
      };
    case 'RosterReordered':
      return { captain, roster: [...event.roster] };
    case 'CaptainAppointed':
      return { captain: event.player, roster: [...roster] };
    default:
      return { captain, roster: [...roster] };
  }
}

function evolve(team: TeamState | null, event: TeamEvent): TeamState | null {
  if (event.type === 'TeamTakenOver') return team && { ...team, founder: event.founder };
  if (event.type !== 'TeamFounded') return team && { ...team, ...membersAfter(team, event) };
  return { club: event.club, founder: event.founder, sample: event.sample, captain: null, roster: [] };
}

/** A team's state is null until it is founded. */
export const teamStream: StreamType<TeamState | null, TeamEvent> &
  Decider<TeamState | null, TeamChange, TeamEvent> = {
  name: 'team',
  events,
  initial: null,
  decide,
  evolve,
};
