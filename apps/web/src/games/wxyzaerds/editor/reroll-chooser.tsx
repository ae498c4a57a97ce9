import type { RolledDie } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { count } from '../../../ui/wording';
import { Mark, Rack } from '../table/rack';

interface Props {
  readonly dice: readonly RolledDie[];
  readonly allowance: { readonly fewest: number; readonly most: number };
  readonly suggested: readonly number[];
  readonly busy: boolean;
  readonly onReroll: (dice: number[]) => void;
  readonly onClose: () => void;
}

export function RerollChooser({ dice, allowance, suggested, busy, onReroll, onClose }: Props): ReactNode {
  const { fewest, most } = allowance;
  const [chosen, setChosen] = useState(suggested.length <= most ? [...suggested] : []);
  const prompt = useRef<HTMLParagraphElement>(null);
  useEffect(() => prompt.current?.focus({ preventScroll: true }), []);

  function toggle(die: number): void {
    if (chosen.includes(die)) setChosen(chosen.filter((other) => other !== die));
    else if (chosen.length < most) setChosen([...chosen, die]);
  }

  return (
    <>
      <p
        ref={prompt}
        tabIndex={-1}
        aria-live="polite"
        className="flex h-11 items-center justify-center gap-2 font-semibold outline-none"
      >
        Choose {fewest === most ? 'exactly' : 'up to'} {most} dice
        <span className="font-normal text-muted">({chosen.length} chosen)</span>
      </p>
      <Rack size={dice.length} label="Dice to re-roll">
        {dice.map((die) => {
          const picked = chosen.includes(die.die);
          return (
            <button
              key={die.die}
              type="button"
              aria-pressed={picked}
              aria-disabled={!picked && chosen.length >= most}
              className={clsx(
                'relative grid rounded-[22%] aria-disabled:opacity-60',
                picked && 'ring-3 ring-accent',
              )}
              onClick={() => toggle(die.die)}
            >
              <Die {...die} className={clsx('transition-[scale]', picked && 'scale-85')} />
              {picked && <Mark icon="reroll" />}
            </button>
          );
        })}
      </Rack>
      <div className="grid min-h-13 grid-cols-[1fr_2fr] gap-1.5">
        <Button busy={false} onClick={onClose}>
          Keep all
        </Button>
        <Button
          variant="primary"
          busy={busy}
          disabled={chosen.length < fewest}
          onClick={() => onReroll(chosen)}
        >
          Re-roll {chosen.length > 0 && count(chosen.length, 'die', 'dice')}
        </Button>
      </div>
    </>
  );
}
