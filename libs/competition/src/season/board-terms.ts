import { sum } from '@spellkeeper/decider';
import type { BodyOf } from '../events';

/** The settings that a round takes with it when it opens. */
export type Terms = BodyOf<'RoundOpened'>['terms'];
/** How one board is played. Only `playersASide` means anything to this library. */
export type BoardTerms = Terms['playOffBoard'];
export type BoardGroup = Terms['boardGroups'][number];

type Boards = Pick<Terms, 'boardGroups'>;

export function boardCount({ boardGroups }: Boards): number {
  return sum(boardGroups.map(({ boards }) => boards));
}

/** How many players a team needs, to fill every ordinary board. */
export function playersNeeded({ boardGroups }: Boards): number {
  return sum(boardGroups.map(({ boards, playersASide }) => boards * playersASide));
}

/** Boards are counted from 1, and any after the ordinary ones is a play-off board. */
export function termsOfBoard({ boardGroups, playOffBoard }: Terms, board: number): BoardTerms {
  const ordinary = boardGroups.flatMap(({ boards, ...terms }) => Array<BoardTerms>(boards).fill(terms));
  return ordinary[board - 1] ?? playOffBoard;
}
