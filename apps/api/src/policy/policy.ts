import { refuse, type Refused } from '@spellkeeper/decider';
import type { Actor, LocalRole, Role } from './actor';

interface Rule {
  readonly roles: readonly Role[];
  /** What anyone else is told. */
  readonly otherwise: string;
  /** It gives or takes the keys to an account, so a script's token is not enough. */
  readonly inPerson?: true;
}

const ANYONE: Rule = { roles: ['guest', 'member'], otherwise: 'Sign in, or continue as a guest.' };
const SERVER: Rule = { roles: ['system'], otherwise: 'Only the server does that.' };
const SECRETARY: Rule = {
  roles: ['secretary', 'administrator'],
  otherwise: "Only the club's secretary can do that.",
};
const TEAM_OFFICERS: Rule = {
  roles: ['captain', 'secretary', 'founder', 'administrator'],
  otherwise: "Only the team's captain, its club's secretary or whoever created it can do that.",
};
const NAME_KEEPERS: Rule = {
  roles: TEAM_OFFICERS.roles,
  otherwise: 'Only those who run that player’s team can do that or, if they have none, whoever added them.',
};
const FRIENDLY_SIDES: Rule = { roles: ['player'], otherwise: 'You belong to neither side of this friendly.' };
const ORGANISER: Rule = { roles: ['organiser'], otherwise: "Only the league's organiser can do that." };
const DICTIONARY_KEEPER: Rule = {
  roles: ['secretary', 'organiser', 'administrator'],
  otherwise: "Only the club's secretary or the league's organiser can change its Dictionary.",
};
const FIXTURE_OFFICIALS: Rule = {
  roles: ['moderator', 'organiser'],
  otherwise: "Only the fixture's Moderator can do that, or an organiser who is in neither team.",
};
const PARTIES: Rule = {
  roles: ['player', 'captain'],
  otherwise: 'Only those who played, and their captains, have a say in a dispute.',
};
const OWN_DAYS: Rule = {
  roles: ['player', 'organiser'],
  otherwise: 'Only the organiser can say when someone else is away.',
};
const DUTY_HOLDER: Rule = {
  roles: ['moderator'],
  otherwise:
    'Only whoever has that duty can do this: its Moderator, or until one is named, the captain of its team.',
};
const OFFICIALS_OR_CAPTAIN: Rule = {
  roles: [...FIXTURE_OFFICIALS.roles, 'captain'],
  otherwise:
    "Only that team's captain can do that, the fixture's Moderator, or an organiser who is in neither team.",
};

function only(roles: readonly Role[], otherwise: string): Rule {
  return { roles, otherwise };
}

function inPerson(rule: Rule): Rule {
  return { ...rule, inPerson: true };
}

/** Who may send which command. A command that is not here can be sent by nobody. */
const POLICY = {
  RecordOutage: SERVER,
  RunServer: only(['administrator'], 'Only an administrator can look after the server.'),

  ChangeName: ANYONE,
  RenewCalendarFeeds: only(['member'], 'A calendar of your own needs an account. Sign up first.'),
  ClaimAdministrator: inPerson(only(['member'], 'An administrator needs an account. Sign up first.')),
  KeepApiTokens: inPerson(only(['member'], 'API tokens need an account. Sign up first.')),
  ConfirmEmail: inPerson(only(['member'], 'A guest has no e-mail address. Sign in to your account first.')),
  MakePasswordLink: inPerson(
    only(['administrator'], 'Only an administrator can make a link for someone else.'),
  ),

  CreateClub: only(['member'], 'Founding a club needs an account. Sign up first.'),
  RenameClub: SECRETARY,
  SetClubVisibility: SECRETARY,
  CreateTeam: SECRETARY,
  ImportIntoClub: SECRETARY,
  AddClubCategory: SECRETARY,
  RemoveClubCategory: SECRETARY,
  AddClubPuzzles: SECRETARY,
  RemoveClubPuzzles: SECRETARY,
  JoinTeam: only(['member'], 'Joining a team needs an account. Sign up first.'),
  LeaveTeam: only(['player'], 'You are not in this team.'),
  RenameTeam: TEAM_OFFICERS,
  AddPlayers: TEAM_OFFICERS,
  RemovePlayer: TEAM_OFFICERS,
  ReorderRoster: TEAM_OFFICERS,
  AppointCaptain: TEAM_OFFICERS,
  RenewInvitations: TEAM_OFFICERS,
  RevokeInvitations: TEAM_OFFICERS,

  ProposeWord: only(['player'], 'Only someone in the club or league can propose a word to it.'),
  ProposeClaims: SERVER,
  AcceptWord: DICTIONARY_KEEPER,
  DeclineWord: DICTIONARY_KEEPER,
  DefineWord: DICTIONARY_KEEPER,
  RemoveWord: DICTIONARY_KEEPER,
  ImportWords: DICTIONARY_KEEPER,
  ChooseBaseDictionary: DICTIONARY_KEEPER,
  SaveSet: DICTIONARY_KEEPER,
  RemoveSet: DICTIONARY_KEEPER,
  SetCallCodes: only(['captain'], 'Only the team’s captain can set its codes.'),
  MakeCall: only(['member'], 'Calling needs an account. Sign up first.'),
  AnswerCall: only(['player'], 'Only a team-mate knows the answer to that call.'),
  ProposeFriendly: only(['member'], 'Proposing a friendly fixture needs an account. Sign up first.'),
  AgreeFriendly: FRIENDLY_SIDES,
  DropFriendly: FRIENDLY_SIDES,
  TakeFriendlySeat: FRIENDLY_SIDES,
  FreeFriendlySeat: FRIENDLY_SIDES,

  OfferName: NAME_KEEPERS,
  WithdrawNameOffer: NAME_KEEPERS,
  RenamePlayer: NAME_KEEPERS,
  ClaimName: only(['member'], 'Claiming a name needs an account. Sign up first.'),

  EraseAccount: only(['player'], 'Nobody can erase an account but its owner.'),
  EraseName: NAME_KEEPERS,
  EraseEntrant: TEAM_OFFICERS,
  TakeOverLeague: only(
    ['deputy', 'administrator'],
    'Only a deputy or an administrator can take over a league.',
  ),
  TakeOverClub: only(
    ['captain', 'administrator'],
    'Only one of its captains or an administrator can take over a club.',
  ),

  CreateFriendly: ANYONE,
  JoinGame: ANYONE,
  LeaveGame: only(['player'], 'You have no seat in this game.'),
  AddBot: only(['host'], 'Only the person who created this friendly can add a bot.'),
  CancelGame: only(['host'], 'Only the person who created this friendly can cancel it.'),
  StartGame: only(
    ['moderator', 'organiser'],
    'A board can be started early only by its Moderator or the organiser, and never by someone seated at it. An organiser in one of its teams leaves that to a neutral Moderator.',
  ),
  MakeMove: only(['player', 'moderator'], 'You are watching this game, not playing in it.'),
  Resign: only(['player'], 'You are watching this game, not playing in it.'),
  CheckClock: SERVER,
  TakeHouseTurn: SERVER,
  RenewSeed: SERVER,
  SendToTable: only(
    ['player', 'captain', 'moderator', 'organiser'],
    'Only its players, their captains or the fixture’s officials can move a board to a table.',
  ),
  TakeScoring: only(
    ['scorer', 'host', 'player', 'captain', 'moderator', 'organiser'],
    'To keep score you need this table’s code, exactly as it is given, unless you are a player, a captain or an official.',
  ),
  ScoreAtTable: only(['scorer'], 'Someone else is keeping score now. Take over the scoring to go on.'),
  ConfirmSheet: only(['player', 'captain'], 'Only a player or their captain can confirm a sheet.'),

  CreateLeague: only(['member'], 'Starting a league needs an account. Sign up first.'),
  CreateSample: SERVER,
  SetLeagueHidden: only(['administrator'], 'Only an administrator can hide or show a league.'),
  RenameLeague: ORGANISER,
  SetLeagueVisibility: ORGANISER,
  AddSeason: ORGANISER,
  ChangeSeasonSettings: ORGANISER,
  EnterNewTeams: ORGANISER,
  EnterTeam: ORGANISER,
  RemoveEntrant: ORGANISER,
  PlaceTeams: ORGANISER,
  ImportIntoSeason: ORGANISER,
  StartSeason: ORGANISER,
  ReturnSeasonToSetUp: ORGANISER,
  OpenRound: ORGANISER,
  SwapPairings: ORGANISER,
  PairRoundAgain: ORGANISER,
  ChooseWayOn: ORGANISER,
  RecordResult: SERVER,
  WithdrawResult: SERVER,
  AdvanceSeason: SERVER,

  EnterTeamLate: ORGANISER,
  WithdrawTeam: ORGANISER,
  ReinstateTeam: ORGANISER,
  GivePenalty: ORGANISER,
  LiftPenalty: ORGANISER,
  UndoRound: ORGANISER,
  TransferPlayer: only(
    TEAM_OFFICERS.roles,
    'A transfer needs someone who runs both teams. Otherwise the player can leave one, and join the other by its invitation link.',
  ),
  ReplaceCaptain: TEAM_OFFICERS,
  EnterResults: FIXTURE_OFFICIALS,
  AbandonGame: FIXTURE_OFFICIALS,
  ForfeitBoard: FIXTURE_OFFICIALS,
  ForfeitFixture: OFFICIALS_OR_CAPTAIN,
  ConcedeFixture: OFFICIALS_OR_CAPTAIN,
  WithdrawConcession: FIXTURE_OFFICIALS,
  SubstitutePlayer: OFFICIALS_OR_CAPTAIN,

  HandInLineUp: only(['captain'], "Only the team's captain can hand in its line-up."),
  CloseLineUps: FIXTURE_OFFICIALS,
  PassDeadline: SERVER,
  NoteBoardStart: SERVER,
  RecordGame: SERVER,
  AdvanceFixture: SERVER,

  RaiseDispute: PARTIES,
  AnswerDispute: PARTIES,
  WithdrawDispute: PARTIES,
  AppealRuling: only(['captain'], 'Only a captain can appeal.'),
  MakeRuling: only(
    ['moderator', 'organiser', 'deputy', 'captain'],
    "Only the fixture's Moderator, the organiser or a deputy can rule, or where nobody is left, the captains.",
  ),
  RuleUnasked: only(['moderator', 'organiser', 'deputy'], 'Only an official can rule with no dispute.'),
  AnswerProposal: only(['captain'], 'A proposed ruling is for the captains to agree.'),
  ConfirmResult: only(['captain'], 'Only a captain can confirm a result.'),
  CloseResult: only(['organiser', 'deputy'], 'Only the organiser or a deputy can close a result.'),
  AdvanceDocket: SERVER,
  NameDeputy: ORGANISER,
  RemoveDeputy: ORGANISER,

  Announce: ORGANISER,
  WithdrawAnnouncement: ORGANISER,

  SetCalendar: ORGANISER,
  MoveRound: ORGANISER,
  RescheduleFixture: ORGANISER,
  ProposeDate: only(['captain'], 'Only the captain of one of the two teams can propose a date.'),
  AgreeDate: only(['captain'], 'Only the other team’s captain can agree to the proposal.'),
  DropDateProposal: only(['captain'], 'Only the captain of one of the two teams can drop a proposal.'),
  NoteAway: OWN_DAYS,
  CancelAway: OWN_DAYS,
  ProposeSwap: DUTY_HOLDER,
  AgreeSwap: DUTY_HOLDER,
  DropSwap: DUTY_HOLDER,
  SwapDuties: ORGANISER,
  CheckIn: only(
    ['player', 'moderator', 'organiser'],
    'Only the team’s own players, or the fixture’s officials, can check it in.',
  ),
} satisfies Record<string, Rule>;

export type CommandName = keyof typeof POLICY;

export const COMMAND_NAMES = Object.keys(POLICY);

export const SIGNED_OUT: Refused = refuse('signed-out', 'Sign in first.');
const NOT_BY_TOKEN = refuse('forbidden', 'An API token cannot do that. Sign in with your password.');

/** Null if the actor, with their roles in the thing concerned, may send the command. */
export function forbids(
  command: CommandName,
  actor: Actor | null,
  localRoles: readonly LocalRole[],
): Refused | null {
  if (!actor) return SIGNED_OUT;
  const rule: Rule | undefined = POLICY[command];
  if (rule?.inPerson && actor.byToken) return NOT_BY_TOKEN;
  const held: readonly Role[] = [...actor.roles, ...localRoles];
  if (rule?.roles.some((role) => held.includes(role))) return null;
  return refuse('forbidden', rule?.otherwise ?? 'Nobody may do that.');
}

/** For telling the site which actions to offer. */
export function permits(
  command: CommandName,
  actor: Actor | null,
  localRoles: readonly LocalRole[],
): boolean {
  return forbids(command, actor, localRoles) === null;
}
