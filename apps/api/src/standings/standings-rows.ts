import { on, type Reaction, type Rows } from '@spellkeeper/ledger';
import { clubStream } from '../clubs/club';
import { teamStream } from '../clubs/team';
import { anyGame } from '../games/game-stream';
import { boardId } from '../leagues/ids';
import { fixtureStream, seasonStream } from '../leagues/streams';

// Each of these is part of the projection that reads its streams already, so standings cost no pass over the ledger.

export const NOT_ENDED = { ended: null, endedAt: null, settled: null };

/** A ruling or a confirmation makes a game's row worth reading again, and leaves its place in time alone. */
export const endingRows: Reaction<Rows> = on(anyGame, {
  GameEnded: (_, rows, { id, stored: { position, at } }) =>
    rows.update('Game', id, { ended: position, endedAt: new Date(at), settled: position }),
  SheetConfirmed: (_, rows, { id, stored }) =>
    rows.update('Game', id, ({ ended }) => (ended === null ? {} : { settled: stored.position })),
  ResultRevised: (_, rows, { id, stored }) => rows.update('Game', id, { settled: stored.position }),
});

function move(rows: Rows, position: number, place: string, player: string, joined: boolean): void {
  rows.put('MemberMove', { id: String(position), position, place, player, joined });
}

export const memberRows: readonly Reaction<Rows>[] = [
  on(clubStream, {
    ClubFounded({ secretary }, rows: Rows, { id, stored }) {
      if (secretary) move(rows, stored.position, id, secretary, true);
    },
    ClubTakenOver: ({ secretary }, rows: Rows, { id, stored }) =>
      move(rows, stored.position, id, secretary, true),
  }),
  on(teamStream, {
    PlayerJoined: ({ player }, rows: Rows, { id, stored }) => move(rows, stored.position, id, player, true),
    PlayerLeft: ({ player }, rows: Rows, { id, stored }) => move(rows, stored.position, id, player, false),
    PlayerRemoved: ({ player }, rows: Rows, { id, stored }) => move(rows, stored.position, id, player, false),
  }),
];

export const NOT_DECIDED = { decided: null, decidedAt: null };

/** A corrected result keeps the place in time of the first. */
export const decisionRows: Reaction<Rows> = on(fixtureStream, {
  BoardDecided: ({ board }, rows, { id, stored: { position, at } }) =>
    rows.update('Board', boardId(id, board), ({ decided }) =>
      decided ? {} : { decided: position, decidedAt: new Date(at) },
    ),
});

export const penaltyRows: Reaction<Rows> = on(seasonStream, {
  SeasonCreated: (_, rows, { id }) => rows.put('SeasonPenalties', { id, teams: [], matchPoints: [] }),
  PenaltyGiven: (given, rows, { id }) =>
    rows.update('SeasonPenalties', id, ({ teams, matchPoints }) => ({
      teams: [...teams, given.team],
      matchPoints: [...matchPoints, given.matchPoints],
    })),
  PenaltyLifted: ({ penalty }, rows, { id }) =>
    rows.update('SeasonPenalties', id, ({ matchPoints }) => ({
      matchPoints: matchPoints.with(penalty - 1, 0),
    })),
});

export const honourRows: Reaction<Rows> = on(seasonStream, {
  DivisionEnded: ({ division, champion, ranking, promoted }, rows, { id: season }) =>
    rows.put('DivisionHonours', {
      id: `${season}/${division}`,
      season,
      division,
      champion,
      runnersUp: champion ? ranking.filter(({ rank }) => rank === 2).map(({ team }) => team) : [],
      promoted: [...promoted],
    }),
  DivisionReopened: ({ division }, rows, { id }) => rows.remove('DivisionHonours', `${id}/${division}`),
});
