import { laidDiceOf, scoreLayout } from '@spellkeeper/wxyzaerds';
import type { RuledHand, ShownDice, Submission, WxyzaerdsOptions } from '@spellkeeper/wxyzaerds';
import type { CSSProperties, ReactNode } from 'react';
import { Die } from '../../../ui/die';
import { count } from '../../../ui/wording';
import { wordsOf } from '../describe';
import { FullWorking } from './full-working';
import { Working } from './working';

interface Props {
  readonly submission: Submission;
  readonly roll: ShownDice;
  readonly options: WxyzaerdsOptions;
  readonly ruled?: RuledHand | null;
  /** Works the score out die by die. */
  readonly inFull?: boolean;
}

/** A layout that was handed in, with its working and the dice that were left over. */
export function LaidHand({ submission, roll, options, ruled, inFull }: Props): ReactNode {
  const dice = laidDiceOf({ ...submission, roll });
  const leftOver = roll.dice.filter(({ die }) => !submission.dice.includes(die));
  // The record says what each run counted as, so no dictionary is needed to show the working.
  const score = scoreLayout(dice, {
    shortestWord: options.shortestWord,
    cobra: roll.cobra,
    vocabulary: (word) => {
      const { kind, list } = submission.formations.find(({ text }) => text === word) ?? {};
      return kind && kind !== 'alphabeta' && list ? { kind, list } : null;
    },
  });

  return (
    <div className="@container grid grid-cols-1 gap-3">
      {dice.length > 0 && (
        <div
          role="img"
          aria-label={`The layout: ${wordsOf(submission).join(', ')}`}
          className="grid auto-cols-(--die) auto-rows-(--die) justify-center gap-0.5 [--die:min(100cqw/var(--columns)-2px,var(--largest))]"
          style={sizeOf(dice) as CSSProperties}
        >
          {dice.map((die) => (
            <span key={die.die} className="grid" style={{ gridRow: die.row + 1, gridColumn: die.column + 1 }}>
              <Die {...die} />
            </span>
          ))}
        </div>
      )}
      {score.ok &&
        dice.length > 0 &&
        (inFull ? (
          <FullWorking score={score.value} dice={dice} cobra={roll.cobra} />
        ) : (
          <Working score={score.value} />
        ))}
      {ruled && <RuledNote {...ruled} />}
      {leftOver.length > 0 && (
        <p className="flex flex-wrap items-center gap-1 text-xs text-muted [--die:1.6rem]">
          <span className="mr-1">Left over</span>
          {leftOver.map((die) => (
            <Die key={die.die} colour={die.colour} face={die.face} />
          ))}
        </p>
      )}
    </div>
  );
}

function RuledNote({ voided, adjustment }: RuledHand): ReactNode {
  if (!voided && adjustment === 0) return null;
  return (
    <p className="text-sm font-semibold text-gold">
      {voided
        ? 'A ruling made this hand void: it has no points, and no tally mark.'
        : `A ruling ${adjustment > 0 ? 'added' : 'took away'} ${count(Math.abs(adjustment), 'point')}.`}
    </p>
  );
}

function sizeOf(dice: readonly { row: number; column: number }[]): Record<string, string | number> {
  const tall = dice.some(({ row }) => row > 1);
  return {
    '--columns': Math.max(...dice.map(({ column }) => column + 1)),
    '--largest': tall ? 'clamp(2rem, 5svh, 3rem)' : '3rem',
  };
}
