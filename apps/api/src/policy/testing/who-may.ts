// Who should get past each operation's door, written from the manual and on purpose not from policy.ts.
import type { Things } from './stage';

/** Each of these roles is also held by someone in another league and club, who must count for no more than any other member. */
export const RIVALLED = [
  'organiser',
  'deputy',
  'secretary',
  'captain',
  'player',
  'moderator',
  'scorer',
  'host',
];

// The script has one of the administrator's API tokens.
const ADMINISTRATORS = ['administrator', 'script'];
const HOME_TEAM = ['captain', 'player', 'teamMate'];
const BOTH_TEAMS = [...HOME_TEAM, 'opposingCaptain', 'opponent'];
const CLUB = ['secretary', ...HOME_TEAM];
const LEAGUE = ['organiser', 'deputy', 'secretary', 'moderator', ...BOTH_TEAMS];
const GUESTS = ['guest', 'scorer', 'host', 'other scorer', 'other host'];
const RIVALS = RIVALLED.map((role) => `other ${role}`).filter((role) => !GUESTS.includes(role));
const IN_PERSON = ['member', 'administrator', ...LEAGUE, ...RIVALS];
const MEMBERS = [...IN_PERSON, 'script'];
const SIGNED_IN = [...MEMBERS, ...GUESTS];
export const EVERYONE = ['spectator', ...SIGNED_IN];

const ORGANISER = ['organiser'];
const SECRETARY = ['secretary', ...ADMINISTRATORS];
const TEAM_OFFICERS = ['captain', ...SECRETARY];
const CAPTAINS = ['captain', 'opposingCaptain'];
const SEATED = ['player', 'opponent'];
const OFFICIALS = ['moderator', 'organiser'];
const BENCH = [...OFFICIALS, 'deputy'];
const IN_LEAGUE = [...LEAGUE, ...ADMINISTRATORS];

/** Operations, who may use them, and any arguments besides the stage's own. */
export type Rule = [operations: string, allowed: string[], given?: object];

const WEEK = { from: '2031-01-01T00:00:00Z', until: '2031-01-08T00:00:00Z' };
const FILE = { text: 'team\nNewts\n' };
const VOID = { kind: 'VOID_GAME' };

/** Mutations and their previews. They are tried while all is public, so that only the policy stands in the way. */
export const commandRules = (it: Things): Rule[] => [
  ['askForPasswordReset resetPassword stopEmail playSampleAgain', EVERYONE],
  ['changeName readNotices readNoticesUpTo chooseNoticeDelivery createFriendly eraseAccount', SIGNED_IN],
  ['createClub createLeague renewCalendarFeeds makeCall proposeFriendly', MEMBERS],
  ['joinTeam', MEMBERS, { token: it.invitation }],
  ['claimName', MEMBERS, { code: it.claimCode }],
  ['claimAdministrator createApiToken revokeApiToken askToConfirmEmail confirmEmail', IN_PERSON],
  ['makePasswordLink', ['administrator']],
  ['setLeagueHidden retryJob rebuildReadModels takeBackup', ADMINISTRATORS],

  ['renameClub setClubVisibility createTeam', SECRETARY],
  ['addClubCategory removeClubCategory addClubPuzzles removeClubPuzzles', SECRETARY],
  ['importFile importPreview', SECRETARY, { file: FILE, into: { clubId: it.clubId } }],
  ['renameTeam addPlayers removePlayer reorderRoster appointCaptain', TEAM_OFFICERS],
  ['renewInvitations revokeInvitations eraseEntrant', TEAM_OFFICERS],
  ['takeOverClub', ['captain', ...ADMINISTRATORS]],
  ['takeOverLeague', ['deputy', ...ADMINISTRATORS]],
  ['offerName withdrawNameOffer renamePlayer eraseName', TEAM_OFFICERS, { playerId: it.namedPlayer }],
  ['leaveTeam answerCall', HOME_TEAM],
  ['setCallCodes', ['captain']],
  ['agreeFriendly dropFriendly takeFriendlySeat freeFriendlySeat', BOTH_TEAMS],

  ...[
    { dictionaryId: it.leagueId, keepers: [...ORGANISER, ...ADMINISTRATORS], members: LEAGUE },
    { dictionaryId: it.clubId, keepers: SECRETARY, members: CLUB },
  ].flatMap(({ dictionaryId, keepers, members }): Rule[] => [
    ['proposeWord', members, { dictionaryId }],
    [
      'acceptWord declineWord defineWord removeWord saveSet removeSet chooseBaseDictionary',
      keepers,
      { dictionaryId },
    ],
    ['importWords importBaseDictionary', keepers, { dictionaryId, file: { text: 'ZORPLE\n' } }],
  ]),

  [
    'renameLeague setLeagueVisibility addSeason nameDeputy removeDeputy announce withdrawAnnouncement',
    ORGANISER,
  ],
  [
    'changeSeasonSettings enterNewTeams enterTeam removeEntrant placeTeams startSeason returnSeasonToSetUp',
    ORGANISER,
  ],
  ['openRound swapPairings pairRoundAgain chooseWayOn', ORGANISER],
  ['setCalendar previewCalendar moveRound previewRoundMove rescheduleFixture swapDuties', ORGANISER],
  ['importFile importPreview', ORGANISER, { file: FILE, into: { seasonId: it.seasonId } }],
  ['proposeDate agreeDate dropDateProposal', CAPTAINS],
  ['previewFixtureMove', [...CAPTAINS, ...ORGANISER]],
  ['noteAway previewAway', ['player', ...ORGANISER], { away: { ...WEEK, playerId: it.playerId } }],
  ['cancelAway', ['player', ...ORGANISER], { playerId: it.playerId }],
  // The other fixture's duty is the opposing team's.
  ['proposeSwap', ['moderator']],
  ['previewSwap', OFFICIALS],
  ['agreeSwap', ['opposingCaptain']],
  ['dropSwap', ['moderator', 'opposingCaptain']],

  ['handInLineUp', ['captain']],
  ['closeLineUps', OFFICIALS],
  ['checkIn', [...HOME_TEAM, ...OFFICIALS], { side: 'HOME' }],
  ...mishaps('recordFixtureMishap fixtureMishapEffects', [
    [OFFICIALS, { abandon: 2 }],
    [OFFICIALS, { results: [{ board: 2, home: 40, away: 30 }] }],
    [OFFICIALS, { takeBackForfeit: true }],
    [OFFICIALS, { forfeit: { absent: ['HOME'], board: 2 } }],
    [OFFICIALS, { forfeit: { absent: ['HOME', 'AWAY'] } }],
    [[...OFFICIALS, 'captain'], { forfeit: { absent: ['HOME'] } }],
    [[...OFFICIALS, 'captain'], { substitute: { board: 2, side: 'HOME', onId: it.playerId } }],
  ]),
  ...mishaps('recordSeasonMishap seasonMishapEffects', [
    [ORGANISER, { enterNewTeam: { name: 'Newts' } }],
    [ORGANISER, { enterTeam: { teamId: it.teamId } }],
    [ORGANISER, { withdraw: it.teamId }],
    [ORGANISER, { reinstate: it.teamId }],
    [ORGANISER, { penalty: { teamId: it.teamId, matchPoints: 1 } }],
    [ORGANISER, { liftPenalty: 1 }],
    [ORGANISER, { undoRound: { round: 1 } }],
    [TEAM_OFFICERS, { captain: { teamId: it.teamId, playerId: it.playerId } }],
    [
      ADMINISTRATORS,
      { transfer: { playerId: it.playerId, fromTeamId: it.teamId, toTeamId: it.otherTeamId } },
    ],
  ]),

  ['joinGame', SIGNED_IN, { game: it.friendly }],
  ['addBot cancelGame', ['host'], { game: it.friendly }],
  ['startGame', OFFICIALS],
  ['leaveGame resign', SEATED],
  // A Moderator sets puzzles and answers claims. Whose move it is, the game's rules say.
  [
    'rollDice rerollCobra rerollLetters answerClaim withdrawClaim setPuzzle throwDie offerLetter',
    [...SEATED, 'moderator'],
  ],
  ['submitHand', [...SEATED, 'moderator'], { layout: { text: '' } }],
  ['sendToTable', [...SEATED, ...CAPTAINS, ...OFFICIALS]],
  ['takeScoring', ['scorer', ...CAPTAINS, ...OFFICIALS], { game: it.tableGame }],
  ['scoreAtTable', ['scorer'], { game: it.tableGame }],
  ['confirmSheet', CAPTAINS, { game: it.tableGame }],

  ['raiseDispute', [...SEATED, ...CAPTAINS], { subject: { gameId: it.game } }],
  ['answerDispute withdrawDispute', [...SEATED, ...CAPTAINS]],
  ['appealRuling answerProposal confirmResult', CAPTAINS],
  [
    'makeRuling previewRuling',
    [...BENCH, ...CAPTAINS],
    { ruling: { disputeId: it.disputeId, remedy: VOID } },
  ],
  ['makeRuling previewRuling', BENCH, { ruling: { subject: { gameId: it.game }, remedy: VOID } }],
  ['closeResult', ['organiser', 'deputy']],
];

/** Queries and subscriptions. They are tried once the league and the club are for members only. */
export const readingRules = (it: Things): Rule[] => [
  ['clubs leagues teams needsAdministrator sendsEmail signingKey standingsEdition houseWordLists', EVERYONE],
  [
    'defaultSeasonSettings usualBoardGroups usualCalendar usualStages solveRoll standings callingChanged',
    EVERYONE,
  ],
  ['player', EVERYONE, { id: it.playerId }],
  ['viewer noticesChanged', SIGNED_IN],

  // Whoever holds a link may ask what it is for, and nobody learns anything without one.
  ['invitation', EVERYONE, { token: it.invitation }],
  ['nameOffer', EVERYONE, { code: it.claimCode }],
  ['invitation nameOffer noticeSetting passwordReset', []],

  ['club', [...CLUB, ...ADMINISTRATORS], { address: it.clubAddress }],
  ['dictionary', [...CLUB, ...ADMINISTRATORS], { id: it.clubId }],
  ['standings', [...CLUB, ...ADMINISTRATORS], { of: { club: it.clubId } }],
  ['team', IN_LEAGUE, { id: it.teamId }],
  ['friendlyFixture', BOTH_TEAMS, { id: it.friendlyId }],

  ['league', IN_LEAGUE, { address: it.leagueAddress }],
  ['dictionary', IN_LEAGUE, { id: it.leagueId }],
  ['season', IN_LEAGUE, { id: it.seasonId }],
  ['fixture', IN_LEAGUE, { id: it.fixtureId }],
  ['game', IN_LEAGUE, { id: it.game }],
  ['dispute', IN_LEAGUE, { id: it.disputeId }],
  ['subject', IN_LEAGUE, { named: { gameId: it.game } }],
  ['standings', IN_LEAGUE, { of: { season: it.seasonId } }],
  ['gameRecord seasonBundle gameUpdates teamChanged dictionaryChanged', IN_LEAGUE],
  ['rematchChanged', SEATED],
  ['seasonChanged docketChanged', IN_LEAGUE, { after: 0 }],
  ['gameToScore gameUpdates', [...IN_LEAGUE, 'scorer'], { game: it.tableGame }],
  ['puzzleSuggestions', [it.puzzleSetter], { game: it.wordplay, category: 'Animals' }],
];

function mishaps(operations: string, kinds: [allowed: string[], mishap: object][]): Rule[] {
  return kinds.map(([allowed, mishap]) => [operations, allowed, { mishap, reason: 'It happened.' }]);
}
