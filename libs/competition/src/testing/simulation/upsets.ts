import { DAY, HOUR } from '../../calendar/durations';
import type { FixtureCommand } from '../../fixture/decide';
import type { Board } from '../../fixture/fixture';
import { openBoards } from '../../mishaps/open-boards';
import { SIDES } from '../../result';
import type { SeasonCommand } from '../../season/decide';
import { unfinishedFixtures } from '../../season/season';
import { gameResult } from '../game-result';
import type { WholeSeason } from '../whole-season';
import type { Dice } from './dice';
import { VENUES } from './seasons';

const reason = 'reason';

const MOST_TRIES = 25;

/** Tries unusual commands of the kinds that are wanted until the rules accept one, and gives its name. */
export function upset(season: WholeSeason, dice: Dice, isWanted: (kind: string) => boolean): string[] {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [command, fixture] = dice.pick([seasonMishap, seasonMishap, datesAndDuties, fixtureMishap, ruling])(
      season,
      dice,
    );
    if (!command || !isWanted(command.type)) continue;
    const decision = fixture
      ? season.tell(fixture, command as FixtureCommand)
      : season.attempt(command as SeasonCommand);
    if (decision.ok && decision.events.length > 0) return [command.type];
  }
  return [];
}

type Upset = [SeasonCommand?] | [FixtureCommand, fixture: number];

function anyAbsent(dice: Dice) {
  return dice.pick([['home'], ['away'], SIDES] as const);
}

function seasonMishap({ state, context: { rosters } }: WholeSeason, dice: Dice): Upset {
  const { team, division } = dice.pick(state.entrants);
  const other = dice.pick(state.entrants).team;
  const player = dice.pick(rosters[team]!);
  const round = dice.pick(state.rounds.filter((round) => round.division === division))?.number;
  const fixture = dice.pick(state.fixtures)?.number;
  const late = `late${state.entrants.length}`;
  rosters[late] ??= [`${late}-1`, `${late}-2`];
  return [
    dice.pick<SeasonCommand>([
      { type: 'EnterTeamLate', team: late, club: late, division, reason },
      { type: 'WithdrawTeam', team, reason },
      { type: 'ReinstateTeam', team: dice.pick(state.withdrawals)?.team, reason },
      { type: 'GivePenalty', team, matchPoints: dice.below(3), boardPoints: dice.below(3) / 2, reason },
      { type: 'LiftPenalty', penalty: dice.pick(state.penalties)?.penalty, reason },
      { type: 'UndoRound', division, round, reason },
      { type: 'ConcedeFixture', fixture, absent: anyAbsent(dice), reason },
      {
        type: 'WithdrawConcession',
        fixture: state.fixtures.find(({ concession }) => concession)?.number ?? fixture,
        reason,
      },
      { type: 'TransferPlayer', player, from: team, to: other, reason },
      { type: 'ReplaceCaptain', team, player, reason },
      { type: 'OpenRound', division, round },
      dice.oneIn(2)
        ? { type: 'SwapPairings', division, round, one: team, other }
        : { type: 'PairRoundAgain', division, round },
    ]),
  ];
}

function datesAndDuties(season: WholeSeason, dice: Dice): Upset {
  const { state, context } = season;
  const [one, other] = [dice.pick(unfinishedFixtures(state)), dice.pick(unfinishedFixtures(state))];
  const soon = context.now + dice.below(14) * DAY + (1 + dice.below(8)) * HOUR;
  if (!one) return [];
  const move = {
    fixture: one.number,
    startsAt: dice.oneIn(4) ? null : soon,
    venue: dice.oneIn(4) ? dice.pick(VENUES) : null,
  };
  const proposed = state.fixtures.find(({ proposal }) => proposal);
  const player = one.duty?.player ?? dice.pick(context.rosters[one.home]!);
  return [
    dice.pick<SeasonCommand>([
      { type: 'RescheduleFixture', ...move },
      proposed
        ? { type: 'AgreeDate', fixture: proposed.number, ...proposed.proposal! }
        : { type: 'ProposeDate', side: 'home', ...move },
      { type: 'MoveRound', division: one.division, round: one.round, startsAt: soon },
      { type: 'NoteAway', player, from: context.now, until: soon },
      { type: 'SwapDuties', fixture: one.number, other: other.number },
    ]),
  ];
}

function fixtureMishap(season: WholeSeason, dice: Dice): Upset {
  const scheduled = dice.pick(season.open);
  if (!scheduled) return [];
  const fixture = season.fixtures.get(scheduled.number)!;
  const board = dice.pick(openBoards(fixture));
  const side = dice.pick(SIDES);
  const off = fixture.boards[board - 1]?.players[side][0] ?? null;
  const on = season.context.rosters[scheduled[side]]!.at(-1)!;
  const command = dice.pick<FixtureCommand>([
    {
      type: 'EnterResults',
      results: [{ board, verdict: dice.pick([side, 'draw']), gamePoints: { home: 1, away: 1 } }],
      reason,
    },
    { type: 'ForfeitBoard', board, absent: anyAbsent(dice), reason },
    { type: 'ForfeitFixture', absent: anyAbsent(dice), reason },
    { type: 'AbandonGame', board, reason },
    { type: 'SubstitutePlayer', board, side, off, on, reason },
  ]);
  return [command, scheduled.number];
}

/** What a ruling tells a fixture: a game's result is revised, the game is void, or a board that had none is changed. */
function ruling({ fixtures }: WholeSeason, dice: Dice): Upset {
  const decided = [...fixtures].flatMap(([number, { boards }]) =>
    boards.filter(({ result }) => result).map((board) => ({ number, board })),
  );
  const { number, board } = dice.pick(decided) ?? {};
  return board ? [dice.pick(rulingsOn(board, dice)), number] : [];
}

function rulingsOn({ board, game, result, rulings }: Board, dice: Dice): FixtureCommand[] {
  if (game && result?.gamePoints) {
    const revised = { type: 'RecordGame', board, result: gameResult(dice.below(3), dice.below(3)) } as const;
    return [revised, revised, { type: 'ReplayBoard', board }];
  }
  const ruled = { type: 'RuleOnBoard', board, ruling: `ruling-${rulings.length}` } as const;
  return [
    { ...ruled, order: { kind: 'play-board' } },
    { ...ruled, order: { kind: 'set-result', verdict: dice.pick(SIDES), gamePoints: null } },
    { ...ruled, ruling: `ruling-${rulings.length - 1}`, order: { kind: 'undo' } },
  ];
}
