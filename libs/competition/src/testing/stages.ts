import { createStage, type Meeting, type Stage } from '../table/stage';
import { table } from '../table/table';
import { result } from './results';

/**
 * A fixture: the pair, then board points and game points if it has a result. After the pair may come its round,
 * which is otherwise the line's own number, a `*` for a play-off, and a `!` for a forfeit.
 */
export type Line = [pair: string, ...figures: number[]];

/** A stage of teams named by one letter each. */
export function stage(teams: string, lines: readonly Line[], rest: Partial<Stage> = {}): Stage {
  const fixtures = lines.map(([pair, home, away = 0, ...scores], index): Meeting => {
    const forfeit = pair.includes('!') ? ({ byForfeit: true } as const) : {};
    return {
      number: index + 1,
      round: parseInt(pair.slice(2), 10) || index + 1,
      home: pair.charAt(0),
      away: pair.charAt(1),
      playOff: pair.includes('*'),
      result: home === undefined ? null : { ...result(home, away, ...scores), ...forfeit },
    };
  });
  return createStage({ teams: [...teams], fixtures, boards: 4, ...rest });
}

/** Such as "1A 2B 2C". */
export function places(of: Stage): string {
  return table(of)
    .map(({ rank, team }) => `${rank}${team}`)
    .join(' ');
}
