import type { FixtureEvent } from '@spellkeeper/competition';
import type { DocketEvent } from '@spellkeeper/disputes';
import type { GameEvent } from '@spellkeeper/game';
import type { DeputyEvent } from '../../disputes/deputies-stream';
import { GAME_KINDS } from '../../games/game-kinds';
import { placeOfBoard, placeOfFixture } from '../../leagues/ids';
import type { LeagueEvent } from '../../leagues/streams';
import { describeBoards } from '../../mishaps/describe-mishap';
import type { VisibilityEvent } from '../../privacy/visibility';
import { act, type Act, type Acts, type Wording } from './act';
import { namesOf, sidesIn } from './season-acts';

async function boardsOf(boards: readonly number[], { fixture }: Wording): Promise<string> {
  return `${describeBoards(boards)} of ${await fixture()}`;
}

function boardOfGame(wording: Wording): Promise<string> {
  return boardsOf([placeOfBoard(wording.id)?.board ?? 0], wording);
}

export const LEAGUE_ACTS: Acts<LeagueEvent> = {
  LeagueRenamed: act('RenameLeague', () => 'renamed the league'),
  LeagueTakenOver: act('TakeOverLeague', () => 'took over as organiser'),
  LeagueHidden: act('SetLeagueHidden', () => 'hid the league'),
  LeagueShown: act('SetLeagueHidden', () => 'made the league visible again'),
};

const AUDIENCES = { public: 'public', unlisted: 'unlisted', members: 'for members only' };

export const VISIBILITY_ACTS: Acts<VisibilityEvent> = {
  VisibilitySet: {
    ...act('SetLeagueVisibility', ({ visibility }) => `made the league ${AUDIENCES[visibility]}`),
    when: ({ of }) => of === 'League',
  },
};

export const DEPUTY_ACTS: Acts<DeputyEvent> = {
  DeputyNamed: act('NameDeputy', async ({ player }, w) => `named ${await w.name(player)} a deputy`),
  DeputyRemoved: act('RemoveDeputy', async ({ player }, w) => `removed ${await w.name(player)} as a deputy`),
};

export const FIXTURE_ACTS: Acts<FixtureEvent> = {
  LineUpsClosed: act('CloseLineUps', async (_, w) => `closed the line-ups of ${await w.fixture()}`),
  TeamCheckedIn: act(
    'CheckIn',
    async ({ side }, w) =>
      `checked ${await sidesIn(placeOfFixture(w.id).number, [side], w)} in for ${await w.fixture()}`,
  ),
  ResultsEntered: act(
    'EnterResults',
    async ({ boards }, w) => `entered by hand the result of ${await boardsOf(boards, w)}`,
  ),
  ForfeitDeclared: act(
    ['ForfeitBoard', 'ForfeitFixture'],
    async ({ boards, absent }, w) =>
      `recorded that ${await sidesIn(placeOfFixture(w.id).number, absent, w)} forfeited ${await boardsOf(boards, w)}`,
  ),
  GameAbandoned: act(
    'AbandonGame',
    async ({ board }, w) => `abandoned the game on ${await boardsOf([board], w)}`,
  ),
  PlayerSubstituted: act(
    'SubstitutePlayer',
    async ({ board, off, on }, w) =>
      `seated ${await w.name(on)}${off ? ` in place of ${await namesOf([off], w)}` : ''} on ${await boardsOf([board], w)}`,
  ),
};

export const DOCKET_ACTS: Acts<DocketEvent> = {
  RulingMade: act(
    ['MakeRuling', 'RuleUnasked', 'AnswerProposal'],
    async (ruling, w) =>
      `${ruling.capacity === 'agreement' ? 'agreed a ruling' : 'ruled'} in ${await w.fixture()}`,
  ),
  ResultBecameFinal: {
    ...act('CloseResult', async (_, w) => `closed the result of ${await w.fixture()}`),
    when: ({ how }) => how === 'closed',
  },
};

/** A Moderator's moves are the game's own events, so each game says which they are. */
function moderatorsMove(deed: (event: GameEvent) => string | null): Act<GameEvent> {
  return {
    ...act('MakeMove', async (event, w) => `${deed(event)} on ${await boardOfGame(w)}`),
    when: (event) => deed(event) !== null,
  };
}

export const GAME_ACTS: Acts<GameEvent> = {
  WentToTable: act('SendToTable', async (_, w) => `moved ${await boardOfGame(w)} to a table`),
  GameStarted: act('StartGame', async (_, w) => `started ${await boardOfGame(w)} without waiting`),
  ...Object.fromEntries(
    GAME_KINDS.flatMap(({ moderation }) =>
      moderation ? [[moderation.event, moderatorsMove(moderation.deed)]] : [],
    ),
  ),
};
