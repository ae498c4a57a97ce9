import type { BodyOf } from '../events';
import type { Commands } from '../season/commands';
import { enterLate, type LateEntry } from './late-entry';
import { givePenalty, liftPenalty, type NewPenalty } from './penalties';
import { replaceCaptain, transfer } from './rosters';
import { recallRound } from './undoing-rounds';
import { concede, withdrawConcession } from './walkovers';
import { reinstate, withdraw, type AboutTeam } from './withdrawal';

export type SeasonMishap =
  | ({ readonly type: 'EnterTeamLate' } & LateEntry)
  | ({ readonly type: 'WithdrawTeam' } & AboutTeam)
  | ({ readonly type: 'ReinstateTeam' } & AboutTeam)
  | ({ readonly type: 'GivePenalty' } & NewPenalty)
  | ({ readonly type: 'LiftPenalty' } & BodyOf<'PenaltyLifted'>)
  | ({ readonly type: 'UndoRound' } & BodyOf<'RoundRecalled'>)
  | ({ readonly type: 'ConcedeFixture' } & BodyOf<'FixtureConceded'>)
  | ({ readonly type: 'WithdrawConcession' } & BodyOf<'ConcessionWithdrawn'>)
  | ({ readonly type: 'TransferPlayer' } & BodyOf<'PlayerTransferred'>)
  | ({ readonly type: 'ReplaceCaptain' } & BodyOf<'CaptainReplaced'>);

export const mishapCommands: Commands<SeasonMishap> = {
  EnterTeamLate: enterLate,
  WithdrawTeam: withdraw,
  ReinstateTeam: (season, about, { now }) => reinstate(season, about, now),
  GivePenalty: givePenalty,
  LiftPenalty: liftPenalty,
  UndoRound: recallRound,
  ConcedeFixture: concede,
  WithdrawConcession: (season, about, { now }) => withdrawConcession(season, about, now),
  TransferPlayer: (season, move, { rosters }) => transfer(season, move, rosters),
  ReplaceCaptain: (season, change, { rosters }) => replaceCaptain(season, change, rosters),
};
