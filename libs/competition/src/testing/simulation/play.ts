import { nextMoment } from '../../calendar/opening';
import { lastCall } from '../../fixture/fixture';
import { openBoards } from '../../mishaps/open-boards';
import { choiceIn, WAYS_ON } from '../../season/corrections';
import { isHeld, nextRound } from '../../season/rounds';
import { divisionNumbers } from '../../season/season';
import { gameResult } from '../game-result';
import type { WholeSeason } from '../whole-season';
import type { Dice } from './dice';

/**
 * Takes one step that the site asks of someone: a choice of way on, a held round, a line-up, a game, or waiting for a
 * date. False if there is none, which means that the season has ended or is stuck.
 */
export function playOn(season: WholeSeason, dice: Dice): boolean {
  for (const division of divisionNumbers(season.state)) {
    const choice = choiceIn(season.state, division);
    const round = nextRound(season.state, division);
    if (choice && (season.open.length === 0 || dice.oneIn(2))) {
      season.send({ type: 'ChooseWayOn', division, choice: choice.id, way: dice.pick(WAYS_ON) });
      return true;
    }
    if (!choice && round && isHeld(season.state, round) && (season.open.length === 0 || dice.oneIn(2))) {
      season.send({ type: 'OpenRound', division, round: round.number });
      return true;
    }
  }
  if (season.open.length > 0) return playIn(season, dice.pick(season.open).number, dice);
  const next = nextMoment(season.state, season.context.now);
  if (next !== null) season.passTime(next);
  return next !== null;
}

function playIn(season: WholeSeason, number: number, dice: Dice): boolean {
  const fixture = season.fixtures.get(number)!;
  if (!lastCall(fixture).closed) return season.tell(number, { type: 'CloseLineUps' }).ok;
  const board = dice.pick(openBoards(fixture));
  const seated = fixture.boards[board - 1];
  if (seated) {
    const result = gameResult(dice.below(3), dice.below(3));
    return season.tell(
      number,
      seated.started ? { type: 'RecordGame', board, result } : { type: 'NoteBoardStart', board },
    ).ok;
  }
  const times = fixture.attendance?.appointment.times;
  if (times) return times.checkInAt > season.context.now && Boolean(season.passTime(times.checkInAt));
  // It was postponed with no date, and has been played away from the site.
  const results = [{ board, verdict: 'home', gamePoints: { home: 2, away: 1 } }] as const;
  return season.tell(number, { type: 'EnterResults', results, reason: 'reason' }).ok;
}
