import { fixtureOf, type RoundKey, type SeasonEvent, type Side } from '@spellkeeper/competition';
import { listed } from '@spellkeeper/decider';
import { describeCounts } from '../../imports/report';
import { describePenalty } from '../describe-penalty';
import { act, type Acts, type Wording } from './act';

const MOST_NAMED = 12;

export async function namesOf(ids: readonly string[], { name }: Wording): Promise<string> {
  const more = ids.length > MOST_NAMED ? [`${ids.length - MOST_NAMED} more`] : [];
  return listed([...(await Promise.all(ids.slice(0, MOST_NAMED).map(name))), ...more]);
}

export function sidesIn(fixture: number, sides: readonly Side[], wording: Wording): Promise<string> {
  return namesOf(
    sides.flatMap((side) => fixtureOf(wording.season, fixture)?.[side] ?? []),
    wording,
  );
}

function divisionName({ season }: Wording, division: number): string {
  return season.settings.divisions[division - 1]?.name ?? `division ${division}`;
}

function roundName(wording: Wording, { division, round }: RoundKey): string {
  const several = wording.season.settings.divisions.length > 1;
  return `round ${round}${several ? ` of ${divisionName(wording, division)}` : ''}`;
}

export const SEASON_ACTS: Acts<SeasonEvent> = {
  SeasonCreated: act(['CreateLeague', 'AddSeason'], () => 'created the season'),
  SettingsChanged: act('ChangeSeasonSettings', () => 'changed the settings'),
  TeamEntered: act(['EnterTeam', 'EnterNewTeams'], async ({ team }, w) => `entered ${await w.name(team)}`),
  TeamRemoved: act('RemoveEntrant', async ({ team }, w) => `took ${await w.name(team)} out of the season`),
  TeamsPlaced: act(
    'PlaceTeams',
    async ({ division, teams }, w) =>
      `put ${await namesOf(teams, w)} first in the seeding of ${divisionName(w, division)}`,
  ),
  FileImported: act('ImportIntoSeason', (counts) => `imported a file of ${describeCounts(counts)}`),
  SeasonStarted: act('StartSeason', () => 'started the season'),
  StartUndone: act('ReturnSeasonToSetUp', () => 'took the season back to set-up'),
  RoundOpened: act('OpenRound', (round, w) => `opened ${roundName(w, round)}`),
  PairingsChanged: act(
    'SwapPairings',
    async (change, w) =>
      `had ${await namesOf(change.teams, w)} change places in the pairings of ${roundName(w, change)}`,
  ),
  RoundUndone: act('PairRoundAgain', (round, w) => `had ${roundName(w, round)} paired again`),
  WayOnChosen: act(
    'ChooseWayOn',
    ({ division, way }, w) =>
      `chose to ${way === 'keep' ? 'keep' : 'draw again'} the later fixtures of ${divisionName(w, division)}, after a corrected result`,
  ),

  CalendarSet: act('SetCalendar', ({ calendar }) =>
    calendar ? 'set the calendar' : 'took the calendar away',
  ),
  DatesSet: {
    ...act('MoveRound', ({ rounds }, w) => `moved ${listed(rounds.map((round) => roundName(w, round)))}`),
    date: ({ rounds }) => rounds[0]?.startsAt,
  },
  FixtureRescheduled: {
    ...act(
      ['RescheduleFixture', 'AgreeDate'],
      async ({ fixture, date }, w) => `${date.times ? 'moved' : 'postponed'} ${await w.fixture(fixture)}`,
    ),
    date: ({ date }) => date.times?.startsAt,
  },
  SwapProposed: act(
    'ProposeSwap',
    async ({ fixture, other }, w) =>
      `asked to swap the duty at ${await w.fixture(fixture)} for that at ${await w.fixture(other)}`,
  ),
  SwapDropped: act(
    'DropSwap',
    async ({ fixture }, w) => `dropped the swap of the duty at ${await w.fixture(fixture)}`,
  ),
  DutiesSwapped: act(
    ['SwapDuties', 'AgreeSwap'],
    async ({ fixture, other }, w) =>
      `swapped the duties at ${await w.fixture(fixture)} and ${await w.fixture(other)}`,
  ),

  TeamEnteredLate: act('EnterTeamLate', async ({ team }, w) => `entered ${await w.name(team)} late`),
  TeamWithdrew: act(
    'WithdrawTeam',
    async ({ team, struck }, w) =>
      `withdrew ${await w.name(team)}${struck ? ', which was struck from the table' : ''}`,
  ),
  TeamReinstated: act('ReinstateTeam', async ({ team }, w) => `reinstated ${await w.name(team)}`),
  FixtureConceded: act(
    'ConcedeFixture',
    async ({ fixture, absent }, w) =>
      `recorded that ${await sidesIn(fixture, absent, w)} conceded ${await w.fixture(fixture)}`,
  ),
  ConcessionWithdrawn: act(
    'WithdrawConcession',
    async ({ fixture }, w) => `took back the concession of ${await w.fixture(fixture)}`,
  ),
  PenaltyGiven: act(
    'GivePenalty',
    async (penalty, w) =>
      `gave ${await w.name(penalty.team)} penalty ${penalty.penalty}, of ${describePenalty(penalty)}`,
  ),
  PenaltyLifted: act('LiftPenalty', ({ penalty }) => `lifted penalty ${penalty}`),
  RoundRecalled: act('UndoRound', (round, w) => `undid ${roundName(w, round)}`),
  PlayerTransferred: act(
    'TransferPlayer',
    async ({ player, from, to }, w) =>
      `transferred ${await w.name(player)} from ${await w.name(from)} to ${await w.name(to)}`,
  ),
  CaptainReplaced: act(
    'ReplaceCaptain',
    async ({ team, player }, w) => `made ${await w.name(player)} captain of ${await w.name(team)}`,
  ),
};
