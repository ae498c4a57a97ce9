import { seasonEvents } from '@spellkeeper/competition/schema';
import { accept, refuse, type Decider, type Decision } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';
import {
  decidePuzzles,
  evolvePuzzles,
  puzzleEvents,
  type ClubPuzzles,
  type PuzzleChange,
} from './club-puzzles';

export const MOST_TEAMS = 100;

const events = {
  ClubFounded: event({ addressDigest: z.string(), secretary: z.string().nullable(), sample: z.boolean() }),
  ClubRenamed: event({}),
  ClubTakenOver: event({ secretary: z.string() }),
  TeamAdded: event({ team: z.string() }),
  FileImported: seasonEvents.FileImported,
  ...puzzleEvents,
};

export type ClubEvent = EventOf<typeof events>;

export interface ClubState extends ClubPuzzles {
  readonly secretary: string | null;
  readonly sample: boolean;
  readonly teams: readonly string[];
}

export type ClubChange =
  | PuzzleChange
  | { readonly type: 'RenameClub' }
  | { readonly type: 'AddTeam'; readonly team: string; readonly sample: boolean };

export const NO_SUCH_CLUB = refuse('no-such-club', 'There is no such club.');

function decide(club: ClubState | null, change: ClubChange): Decision<ClubEvent> {
  if (!club) return NO_SUCH_CLUB;
  if (change.type === 'RenameClub') return accept({ type: 'ClubRenamed' });
  if (change.type !== 'AddTeam') return decidePuzzles(club, change);
  if (club.sample !== change.sample)
    return refuse('sample-club', 'Sample teams and real ones cannot share a club.');
  if (club.teams.length >= MOST_TEAMS)
    return refuse('club-full', `A club can have at most ${MOST_TEAMS} teams.`);
  return accept({ type: 'TeamAdded', team: change.team });
}

function evolve(club: ClubState | null, event: ClubEvent): ClubState | null {
  if (event.type === 'ClubFounded')
    return { secretary: event.secretary, sample: event.sample, teams: [], categories: [], puzzles: [] };
  if (!club || event.type === 'ClubRenamed' || event.type === 'FileImported') return club;
  if (event.type === 'ClubTakenOver') return { ...club, secretary: event.secretary };
  if (event.type === 'TeamAdded') return { ...club, teams: [...club.teams, event.team] };
  return { ...club, ...evolvePuzzles(club, event) };
}

/** A club's state is null until it is founded. */
export const clubStream: StreamType<ClubState | null, ClubEvent> &
  Decider<ClubState | null, ClubChange, ClubEvent> = {
  name: 'club',
  events,
  initial: null,
  decide,
  evolve,
};
