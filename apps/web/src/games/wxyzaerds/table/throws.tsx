import { COBRA, type Roll } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { CobraDie } from '../../../ui/cobra';
import { Die } from '../../../ui/die';
import { count } from '../../../ui/wording';
import { Mark } from './rack';

function titleOf(roll: Roll, before: Roll | undefined): string {
  if (roll.typed) return 'The roll, as it was typed in';
  if (!before) return 'First roll';
  if (roll.rerolled.length === 0) return `After re-rolling the Cobra, to ${COBRA[roll.cobra].name}`;
  return `After re-rolling ${count(roll.rerolled.length, 'die', 'dice')} of the ${COBRA[roll.cobra].allowance} allowed`;
}

/** One hand's dice as each throw left them, with each die in a column of its own, so that what changed stands out. */
export function Throws({ rolls }: { readonly rolls: readonly Roll[] }): ReactNode {
  return (
    <ol aria-label="The throws" className="@container play-area panel gap-2.5">
      {rolls.map((roll, place) => {
        const before = rolls[place - 1];
        const title = titleOf(roll, before);
        const cobraThrown = !!before && roll.rerolled.length === 0;
        return (
          <li key={place}>
            <p className="mb-1.5 text-xs font-semibold text-muted">{title}</p>
            <div
              role="group"
              aria-label={title}
              className="flex flex-wrap gap-[3px] [--across:10] [--die:min(2.75rem,100cqw/var(--across)-3px)] @md:[--across:var(--dice)]"
              style={{ '--dice': roll.dice.length + 1 } as CSSProperties}
            >
              <Thrown again={cobraThrown} kept={!!before && !cobraThrown}>
                <CobraDie face={roll.cobra} />
              </Thrown>
              {roll.dice.map((die) => {
                const again = roll.rerolled.includes(die.die);
                return (
                  <Thrown key={die.die} again={again} kept={!!before && !again}>
                    <Die {...die} />
                  </Thrown>
                );
              })}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Thrown({
  again,
  kept,
  children,
}: {
  readonly again: boolean;
  readonly kept: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <span className={clsx('relative grid *:nth-2:origin-top-right *:nth-2:scale-75', kept && 'opacity-60')}>
      {children}
      {again && <Mark icon="reroll" meaning="re-rolled" />}
    </span>
  );
}
