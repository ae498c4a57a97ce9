import { dieOf, type Roll, type RolledDie, type WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { CSSProperties, ReactNode, Ref } from 'react';
import { Die } from '../../../ui/die';
import { Icon } from '../../../ui/icon';

interface RackProps {
  /** How many dice there are. */
  readonly size: number;
  readonly label: string;
  /** For a rack that is to be given the focus. */
  readonly ref?: Ref<HTMLDivElement>;
  readonly children: ReactNode;
}

/** Rows of dice, as large as the screen allows, with a place to spare for a button. */
export function Rack({ size, label, ref, children }: RackProps): ReactNode {
  const onPhone = Math.min(7, Math.ceil((size + 1) / 2));
  const onDesk = size < 13 ? size + 1 : Math.ceil((size + 1) / 2);
  return (
    <div className="@container play-area">
      <div
        ref={ref}
        tabIndex={ref ? -1 : undefined}
        role="group"
        aria-label={label}
        className="grid grid-cols-[repeat(var(--across),var(--die))] justify-center gap-1.5 py-0.5 outline-none [--across:var(--on-phone)] [--die:min(3.25rem,(100cqw+0.375rem)/var(--across)-0.375rem)] @md:[--across:var(--on-desk)]"
        style={{ '--on-phone': onPhone, '--on-desk': onDesk } as CSSProperties}
      >
        {children}
      </div>
    </div>
  );
}

interface ThrownProps {
  readonly die: RolledDie;
  readonly place: number;
  readonly rerolled: readonly number[];
  readonly still?: boolean;
}

/** A die that tumbles in, if it was in the latest throw. */
export function ThrownDie({ die, place, rerolled, still }: ThrownProps): ReactNode {
  const again = rerolled.includes(die.die);
  const tumbles = !still && (again || rerolled.length === 0);
  return (
    <span className={clsx('grid', tumbles && 'tumble')} style={{ '--nth': place } as CSSProperties}>
      <Die {...die} />
    </span>
  );
}

/** A roll for looking at, with a mark on each die that was re-rolled. */
export function RolledDice({ roll: { dice, rerolled }, label }: { roll: Roll; label: string }): ReactNode {
  return (
    <Rack size={dice.length} label={label}>
      {dice.map((die, place) => {
        const again = rerolled.includes(die.die);
        return (
          <span key={`${die.die}-${again}`} className="relative">
            <ThrownDie {...{ die, place, rerolled }} />
            {again && <Mark icon="reroll" meaning="re-rolled" />}
          </span>
        );
      })}
    </Rack>
  );
}

/** The pool before it is rolled, with a mark on each die that the last hand brought in. */
export function Pool({ view: { pool, options, sheet, typed } }: { readonly view: WxyzaerdsView }): ReactNode {
  const before = (typed ? null : sheet.at(-1)?.roll.dice.length) ?? pool.length;
  return (
    <Rack size={pool.length} label={`The pool of ${pool.length} dice`}>
      {pool.map((die, place) => (
        <span key={die} className={clsx('relative grid', place >= before && 'tumble')}>
          <Die colour={typed ? null : dieOf(options.diceSet, die).colour} face="" />
          <Icon name="star" className="absolute inset-0 m-auto fill-current stroke-none text-white/35" />
          {place >= before && <Mark icon="plus" meaning="new" />}
        </span>
      ))}
    </Rack>
  );
}

export function Mark({ icon, meaning }: { icon: 'reroll' | 'plus'; meaning?: string }): ReactNode {
  return (
    <span
      title={meaning}
      className="absolute -top-1.5 -right-1.5 z-1 grid rounded-full bg-accent p-0.5 text-xs text-on-accent"
    >
      <Icon name={icon} />
      <span className="sr-only">{meaning}</span>
    </span>
  );
}
