import { verdictWithout, type BoardOutcome, type FixtureMishap, type Side } from '@spellkeeper/competition';
import { badInput } from '../graphql/errors';
import { onlyOne } from '../graphql/one-of';
import type { NewEntrant } from '../leagues/commands/entries';
import type { MishapRequest } from './mishap-command';

type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | null };

type BoardResultInput = { readonly board: number } & Optional<{
  home: number;
  away: number;
  winner: Side;
  absent: Side[];
}>;

export type FixtureMishapInput = Optional<{
  results: BoardResultInput[];
  forfeit: { absent: Side[]; board?: number | null };
  takeBackForfeit: boolean;
  abandon: number;
  substitute: { board: number; side: Side; offId?: string | null; onId: string };
}>;

export type SeasonMishapInput = Optional<{
  enterNewTeam: NewEntrant;
  enterTeam: { teamId: string; invitationToken?: string | null; division: number };
  withdraw: string;
  reinstate: string;
  penalty: { teamId: string; matchPoints: number; boardPoints: number };
  liftPenalty: number;
  undoRound: { division: number; round: number };
  transfer: { playerId: string; fromTeamId: string; toTeamId: string };
  captain: { teamId: string; playerId: string };
}>;

function given<Value, Request>(
  value: Value | null | undefined,
  request: (value: Value) => Request,
): Request | null {
  return value == null ? null : request(value);
}

export function fixtureMishap(
  input: FixtureMishapInput,
  reason: string,
): FixtureMishap | { readonly type: 'WithdrawConcession' } {
  return onlyOne<ReturnType<typeof fixtureMishap>>(
    'FixtureMishapInput',
    given(input.results, (results) => ({ type: 'EnterResults', results: results.map(boardOutcome), reason })),
    given(input.forfeit, ({ absent, board }) =>
      board == null
        ? { type: 'ForfeitFixture', absent, reason }
        : { type: 'ForfeitBoard', board, absent, reason },
    ),
    input.takeBackForfeit ? { type: 'WithdrawConcession' } : null,
    given(input.abandon, (board) => ({ type: 'AbandonGame', board, reason })),
    given(input.substitute, ({ board, side, offId, onId }) => ({
      type: 'SubstitutePlayer',
      board,
      side,
      off: offId ?? null,
      on: onId,
      reason,
    })),
  );
}

function boardOutcome({ board, home, away, winner, absent }: BoardResultInput): BoardOutcome {
  if (absent?.length && home == null && away == null)
    return { board, verdict: verdictWithout(absent), gamePoints: null };
  if (absent?.length || home == null || away == null)
    throw badInput(`Give board ${board} either both scores or a forfeit.`);
  const byScore = home > away ? 'home' : 'away';
  return { board, verdict: winner ?? (home === away ? 'draw' : byScore), gamePoints: { home, away } };
}

export function seasonMishap(input: SeasonMishapInput, reason: string): MishapRequest {
  return onlyOne<MishapRequest>(
    'SeasonMishapInput',
    given(input.enterNewTeam, (entrant) => ({ type: 'EnterTeamLate', entrant, reason })),
    given(input.enterTeam, ({ teamId: team, division, invitationToken }) => ({
      type: 'EnterTeamLate',
      entrant: { team, division, invitation: invitationToken ?? null },
      reason,
    })),
    given(input.withdraw, (team) => ({ type: 'WithdrawTeam', team, reason })),
    given(input.reinstate, (team) => ({ type: 'ReinstateTeam', team, reason })),
    given(input.penalty, ({ teamId: team, ...points }) => ({ type: 'GivePenalty', team, ...points, reason })),
    given(input.liftPenalty, (penalty) => ({ type: 'LiftPenalty', penalty, reason })),
    given(input.undoRound, (round) => ({ type: 'UndoRound', ...round, reason })),
    given(input.transfer, ({ playerId: player, fromTeamId: from, toTeamId: to }) => ({
      type: 'TransferPlayer',
      player,
      from,
      to,
      reason,
    })),
    given(input.captain, ({ teamId: team, playerId: player }) => ({
      type: 'ReplaceCaptain',
      team,
      player,
      reason,
    })),
  );
}
