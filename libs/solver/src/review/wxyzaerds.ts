import type { WordLists } from '@spellkeeper/game';
import { wordListOf } from '@spellkeeper/lexicon';
import {
  submissionOf,
  type Claim,
  type SheetEntry,
  type ShownDice,
  type Submission,
  type Table,
  type WxyzaerdsState,
} from '@spellkeeper/wxyzaerds';
import type { Budget } from '../search/budget';
import { solve } from '../search/solve';
import type { SeatMark } from './seat-mark';

/** What a hand could have made use of. */
export interface HandToSolve {
  readonly table: Table;
  readonly roll: ShownDice;
  /** Words that a ruling on this hand took out of the lists. Any that still count are among the table's accepted words. */
  readonly struck: readonly string[];
}

export interface Best extends Submission {
  /** Whether every other layout was ruled out. */
  readonly proved: boolean;
}

export interface HandReview extends Pick<SheetEntry, 'seat' | 'number' | 'playOff' | 'roll' | 'timedOut'> {
  /** As ruled, but without points that a ruling added or took away. */
  readonly played: Submission;
  readonly best: Best | null;
  /** Why there is no best. */
  readonly gap: 'void' | 'roll-not-recorded' | null;
}

function gapIn({ ruled, roll }: SheetEntry): HandReview['gap'] {
  if (ruled?.voided) return 'void';
  return roll.typed && !roll.typed.whole ? 'roll-not-recorded' : null;
}

/** For each hand of the sheet, or null where it cannot be judged. A claim counts from the hand that made it. */
export function handsToSolve({ options, sheet }: WxyzaerdsState): (HandToSolve | null)[] {
  const accepted: Claim[] = [];
  return sheet.map((entry) => {
    const { claim, formations, roll } = entry;
    if (claim?.status === 'accepted') accepted.push({ word: claim.word, as: claim.as });
    if (gapIn(entry)) return null;
    const ruled = formations.filter(({ list }) => list === 'ruling');
    const struck = ruled.map(({ text }) => text);
    const acceptedWords = [
      ...accepted.filter(({ word }) => !struck.includes(word)),
      ...ruled.flatMap(({ text, kind }) =>
        kind === 'word' || kind === 'wizard-word' ? { word: text, as: kind } : [],
      ),
    ];
    return { table: { options, acceptedWords }, roll, struck };
  });
}

function without(lists: WordLists, struck: readonly string[]): WordLists {
  const kept = Object.entries(lists).map(([name, list]) => [
    name,
    struck.some((word) => list.has(word))
      ? wordListOf(list.words().filter((word) => !struck.includes(word)))
      : list,
  ]);
  return Object.fromEntries(kept);
}

export function bestFor({ table, roll, struck }: HandToSolve, lists: WordLists, budget: Budget): Best {
  const { score, proved } = solve(table, roll, without(lists, struck), budget);
  return { ...submissionOf(score), proved };
}

/** A player who matched the search, or beat one that ran out of time, has the best layout. */
export function reviewHand(entry: SheetEntry, found: Best | null): HandReview {
  const { seat, number, playOff, roll, timedOut, layout, dice, formations, cobraBonus, ruled } = entry;
  const points = ruled?.voided ? 0 : entry.points - (ruled?.adjustment ?? 0);
  const played = { layout, dice, formations, cobraBonus, points };
  const best = found && (found.points > points ? found : { ...played, proved: found.proved });
  return { seat, number, playOff, roll, timedOut, played, best, gap: gapIn(entry) };
}

/** The points that a seat laid, of those that its dice allowed. */
export function markHands(hands: readonly HandReview[], seat: number): SeatMark {
  const mark = { seat, achieved: 0, possible: 0, proved: true };
  for (const { played, best } of hands.filter((hand) => hand.seat === seat)) {
    if (!best) continue;
    mark.achieved += played.points;
    mark.possible += best.points;
    mark.proved &&= best.proved;
  }
  return mark;
}
