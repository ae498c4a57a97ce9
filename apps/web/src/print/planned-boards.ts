import type { PrintedFixtureFragment, PrintedSeasonFragment } from '../graphql/generated/graphql';

export interface PlannedBoard {
  readonly number: number;
  readonly rules: string;
  readonly playersASide: number;
  readonly length: number;
  /** Names. There are none until line-ups close, even on the paper of a captain who knows their own. */
  readonly home: readonly string[];
  readonly away: readonly string[];
}

export function isToPrint({ status, isWalkover }: PrintedFixtureFragment): boolean {
  return status !== 'CANCELLED' && !isWalkover;
}

/** The boards that a fixture has or will have, but for any that were forfeited. */
export function boardsOf(
  fixture: PrintedFixtureFragment,
  { settings }: PrintedSeasonFragment,
): PlannedBoard[] {
  const ordinary = settings.boardGroups.flatMap((group) => Array.from({ length: group.boards }, () => group));
  const playOffs = fixture.boards
    .filter(({ isPlayOff }) => isPlayOff)
    .map(({ rules }) => ({ game: rules, playersASide: 1, length: 1 }));
  return [...ordinary, ...playOffs].flatMap(({ game, playersASide, length }, index) => {
    const seated = fixture.boards[index];
    if (seated?.status === 'FORFEITED') return [];
    const named = (side: 'HOME' | 'AWAY'): string[] => {
      const lineUp = fixture.lineUps.find((lineUp) => lineUp.side === side && lineUp.isClosed);
      const players = seated?.[side === 'HOME' ? 'homePlayers' : 'awayPlayers'] ?? lineUp?.boards?.[index];
      return players?.map(({ name }) => name) ?? [];
    };
    return { number: index + 1, rules: game, playersASide, length, home: named('HOME'), away: named('AWAY') };
  });
}
