import { isNameOnly } from '@spellkeeper/game';
import { on, type Jobs, type Occasion, type Process } from '@spellkeeper/ledger';
import { teamStream } from '../../clubs/team';
import { anyGame } from '../../games/game-stream';
import type { Work } from '../../jobs/job-queue';
import { outageStream } from '../../outages/outage-stream';
import { isBot } from '../../policy/actor';
import type { FixtureRequest } from '../commands/fixture-command';
import type { SeasonRequest } from '../commands/season-command';
import { fixtureId, placeOfBoard, placeOfFixture } from '../ids';
import { fixtureStream, leagueStream, seasonStream } from '../streams';

interface Errand<Request> {
  readonly id: string;
  readonly request: Request;
}

/** An errand's command looks at the present state, so of several that are alike the last is enough. */
const ERRAND = {
  queue: 'sequels',
  previewed: true,
  alarmKey: (errand: object) => JSON.stringify(errand),
} as const;

export const TELL_SEASON: Work<Errand<SeasonRequest>> = { name: 'tell-season', ...ERRAND };
export const TELL_FIXTURE: Work<Errand<FixtureRequest>> = { name: 'tell-fixture', ...ERRAND };
/** Opening or cancelling a fixture adds nothing to its season, so a whole round can do it at once. */
export const OPEN_OR_CANCEL: Work<Errand<FixtureRequest>> = {
  name: 'open-or-cancel',
  ...ERRAND,
  bundled: true,
};
/** The job of a game's or a fixture's result goes on to whatever follows from it, which spares a second job. */
export const RECORD_GAME: Work<{ readonly fixture: string; readonly board: number }> = {
  name: 'record-game',
  ...ERRAND,
};
export const RECORD_RESULT: Work<Errand<Extract<SeasonRequest, { type: 'RecordResult' }>>> = {
  name: 'record-result',
  ...ERRAND,
};
export const PASS_DEADLINE: Work<Errand<FixtureRequest>> = { name: 'pass-line-up-deadline', queue: 'clocks' };
export const MOVE_DEADLINES: Work<null> = { name: 'move-line-up-deadlines', queue: 'clocks' };
export const SEAT_NEWCOMER: Work<{ readonly team: string } | { readonly season: string }> = {
  name: 'seat-newcomer',
  queue: 'sequels',
};
export const CHECK_MODERATORS: Work<{ readonly team: string }> = {
  name: 'check-moderators',
  queue: 'sequels',
};

/** Opens rounds, assigns Moderators, calls play-offs, draws lots and crowns, as each falls due. */
export function advanceSeason(_: unknown, jobs: Jobs, { id }: Occasion): void {
  jobs.add(TELL_SEASON, { id, request: { type: 'AdvanceSeason' } });
}

/** Opens or cancels it, closes line-ups, seats boards, calls a play-off board and gives the result, as each falls due. */
function advanceFixture(jobs: Jobs, id: string): void {
  jobs.add(TELL_FIXTURE, { id, request: { type: 'AdvanceFixture' } });
}

function advanceUnlessRecording(_: unknown, jobs: Jobs, { id, stored }: Occasion): void {
  if (stored.commandName !== 'RecordGame') advanceFixture(jobs, id);
}

function openOrCancel(fixtures: readonly number[], jobs: Jobs, { id }: Occasion): void {
  for (const number of fixtures)
    jobs.add(OPEN_OR_CANCEL, { id: fixtureId(id, number), request: { type: 'AdvanceFixture' } });
}

function advanceOneFixture({ fixture }: { fixture: number }, jobs: Jobs, { id }: Occasion): void {
  advanceFixture(jobs, fixtureId(id, fixture));
}

function advanceBoth(fixtures: readonly number[], jobs: Jobs, occasion: Occasion): void {
  for (const fixture of fixtures) advanceOneFixture({ fixture }, jobs, occasion);
  advanceSeason(null, jobs, occasion);
}

function awaitDeadline(
  { call, deadline }: { call: number; deadline: number },
  jobs: Jobs,
  { id }: Occasion,
): void {
  jobs.add(PASS_DEADLINE, { id, request: { type: 'PassDeadline', call, deadline } }, deadline);
}

function recordGame(_: unknown, jobs: Jobs, { id }: Occasion): void {
  const place = placeOfBoard(id);
  if (place) jobs.add(RECORD_GAME, { fixture: place.fixture, board: place.board });
}

function checkModerators({ player }: { player: string }, jobs: Jobs, { id: team }: Occasion): void {
  if (!isBot(player)) jobs.add(CHECK_MODERATORS, { team });
}

/** Rounds flow down from a season to its games, and results flow back up. */
export const leaguesProcess: Process = {
  name: 'leagues',
  reactions: [
    on(seasonStream, {
      SeasonStarted: advanceSeason,
      SettingsChanged: advanceSeason,
      ResultRecorded({ fixture }, jobs, { id, stored }) {
        if (stored.commandName !== 'RecordResult')
          jobs.add(TELL_SEASON, { id, request: { type: 'AdvanceSeason', after: fixture } });
      },
      ResultWithdrawn: advanceSeason,
      PairingsChanged: advanceSeason,
      RoundUndone: advanceSeason,
      WayOnChosen: advanceSeason,
      FixturesScheduled({ open, fixtures }, jobs, occasion) {
        if (open)
          openOrCancel(
            fixtures.map(({ number }) => number),
            jobs,
            occasion,
          );
      },
      RoundOpened(event, jobs, occasion) {
        openOrCancel(event.fixtures, jobs, occasion);
        // A round that the organiser opens early has no Moderators yet.
        advanceSeason(event, jobs, occasion);
      },
      StartUndone: ({ fixtures }, jobs, occasion) => openOrCancel(fixtures, jobs, occasion),
      FixtureCalledOff: ({ fixture }, jobs, occasion) => openOrCancel([fixture], jobs, occasion),
      FixtureStruck: advanceOneFixture,
      FixtureRestored: advanceOneFixture,
      WalkoverAwarded: advanceOneFixture,
      WalkoverCancelled: advanceOneFixture,
      TeamWithdrew: ({ underWay }, jobs, occasion) => advanceBoth(underWay, jobs, occasion),
      TeamReinstated: ({ begun }, jobs, occasion) => advanceBoth(begun, jobs, occasion),
      TeamEnteredLate: advanceSeason,
      FixtureConceded: advanceSeason,
      ConcessionWithdrawn: advanceSeason,
      PenaltyGiven: advanceSeason,
      PenaltyLifted: advanceSeason,
      RoundRecalled: advanceSeason,
      PlayerTransferred: advanceSeason,
      FileImported({ players }, jobs, { id }) {
        if (players > 0) jobs.add(SEAT_NEWCOMER, { season: id });
      },
    }),
    // The duties that had fallen to the last organiser pass to the new one.
    on(leagueStream, {
      LeagueTakenOver: ({ season }, jobs) =>
        jobs.add(TELL_SEASON, { id: season, request: { type: 'AdvanceSeason' } }),
    }),
    on(fixtureStream, {
      LineUpsCalled: awaitDeadline,
      FixtureOpened({ terms }, jobs, { id }) {
        if (terms.individual) advanceFixture(jobs, id);
      },
      DeadlineMoved: awaitDeadline,
      LineUpHandedIn: (_, jobs, { id }) => advanceFixture(jobs, id),
      LineUpsClosed: (_, jobs, { id }) => advanceFixture(jobs, id),
      BoardDecided: advanceUnlessRecording,
      BoardReseated: advanceUnlessRecording,
      FixtureReopened({ revision }, jobs, { id }) {
        const { season, number } = placeOfFixture(id);
        jobs.add(TELL_SEASON, { id: season, request: { type: 'WithdrawResult', fixture: number, revision } });
      },
      FixtureDecided({ revision, result }, jobs, { id }) {
        const { season, number } = placeOfFixture(id);
        jobs.add(RECORD_RESULT, {
          id: season,
          request: { type: 'RecordResult', fixture: number, revision, result },
        });
      },
    }),
    on(anyGame, {
      GameStarted(_, jobs, { id }) {
        const place = placeOfBoard(id);
        if (!place) return;
        jobs.add(TELL_FIXTURE, {
          id: place.fixture,
          request: { type: 'NoteBoardStart', board: place.board },
        });
      },
      GameEnded: recordGame,
      ResultRevised: recordGame,
    }),
    on(outageStream, { ServersWereDown: (_, jobs) => jobs.add(MOVE_DEADLINES, null) }),
    on(teamStream, {
      PlayerJoined(event, jobs, occasion) {
        // An import may add thousands, and its `FileImported` speaks for them all.
        if (isNameOnly(event.player) && occasion.stored.commandName.startsWith('ImportInto')) return;
        checkModerators(event, jobs, occasion);
        if (!isBot(event.player)) jobs.add(SEAT_NEWCOMER, { team: occasion.id });
      },
      PlayerLeft: checkModerators,
      PlayerRemoved: checkModerators,
    }),
  ],
};
