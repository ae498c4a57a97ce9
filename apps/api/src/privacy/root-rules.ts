import type { PlaceKind } from './homes';

/** An argument or input field with one of these names says what a root field is about, and outsiders get no further. */
export const PLACE_ARGUMENTS: Readonly<Record<string, PlaceKind>> = {
  leagueId: 'league',
  seasonId: 'season',
  fixtureId: 'fixture',
  lineUpId: 'fixture',
  boardId: 'game',
  disputeId: 'game',
  docketId: 'game',
  gameId: 'game',
  game: 'game',
  clubId: 'club',
  teamId: 'team',
};

/** Root fields whose arguments name a place in other words. */
export const OTHER_ARGUMENTS: Readonly<Record<string, Readonly<Record<string, PlaceKind>>>> = {
  dictionaryChanged: { dictionaryId: 'circle' },
  seasonBundle: { season: 'season' },
  standings: { league: 'league', season: 'season', club: 'club', team: 'team' },
};

/**
 * Queries and subscriptions that neither name a place nor answer with one, and why each gives nothing away.
 * Any other such field is refused.
 */
export const OPEN_ROOTS: Readonly<Record<string, string>> = {
  callingChanged: 'A counter.',
  clubs: 'It lists only public clubs.',
  defaultSeasonSettings: 'The same for everyone.',
  dictionary: 'It asks about its club or league itself.',
  houseWordLists: 'The same for everyone.',
  friendlyFixture: 'It is found only for its own two sides.',
  invitation: 'Its token is the permission.',
  leagues: 'It lists only public leagues.',
  nameOffer: 'Its code is the permission.',
  needsAdministrator: 'About the server.',
  noticesChanged: 'The viewer’s own.',
  noticeSetting: 'Its token is the permission.',
  passwordReset: 'Its token is the permission.',
  player: 'A name. Their teams and career hold only what the viewer may come across.',
  sendsEmail: 'About the server.',
  signingKey: 'About the server.',
  solveRoll: 'A refusal for dice that are in play names no game.',
  standingsEdition: 'A counter.',
  teams: 'It lists only the teams of public clubs.',
  usualBoardGroups: 'The same for everyone.',
  usualCalendar: 'The same for everyone.',
  usualStages: 'The same for everyone.',
  viewer: 'The viewer’s own.',
};

/** Whatever field gives one of these, it gives only those that the viewer may see. */
export const GUARDED_TYPES: Readonly<Record<string, PlaceKind>> = {
  League: 'league',
  Season: 'season',
  Fixture: 'fixture',
  LineUp: 'fixture',
  Board: 'fixture',
  Game: 'game',
  Docket: 'game',
  Dispute: 'game',
};

/** A league shows the names of its teams and their clubs, so outsiders can meet these. They get only their `FACE`. */
export const FACED_TYPES: Readonly<Record<string, PlaceKind>> = { Club: 'club', Team: 'team' };
export const FACE = /^(id|name|address|version|club|isSample|visibility|viewer[A-Z]\w*)$/;

/** A move's way in and out. The policy lets only a game's own people move, and a subscription is checked as it begins. */
export const MOVE_TYPES = ['GameReceipt', 'GameUpdate'];
