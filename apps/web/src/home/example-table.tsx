import { COBRA } from '@spellkeeper/wxyzaerds';
import type { CSSProperties, ReactNode } from 'react';
import { CobraDie } from '../ui/cobra';
import { Die } from '../ui/die';
import { EXAMPLE_COBRA, exampleHand } from './example-hand';

/** Degrees, so that the dice look laid by hand. */
const TILTS = [-3, 2, -1, 3, -2, 1, -3, 2, -1];

/** A finished hand on the cloth, with how it scores. */
export function ExampleTable(): ReactNode {
  const { dice, formations, total } = exampleHand();
  return (
    <figure className="felt rounded-3xl p-4 outline-4 outline-[#4a2f1a] [--die:min(11.5vw,4rem)] sm:p-7 sm:outline-8 lg:rotate-1">
      <div
        role="img"
        aria-label={`Nine letter dice, laid so that ${formations.map(({ text }) => text).join(' crosses ')}`}
        className="mx-auto grid w-fit grid-cols-[repeat(6,var(--die))] gap-[calc(var(--die)/11)]"
      >
        {dice.map((die, nth) => (
          <span
            key={die.die}
            className="tumble flex"
            style={
              {
                gridRow: die.row + 1,
                gridColumn: die.column + 1,
                rotate: `${TILTS[nth]}deg`,
                '--nth': nth * 4,
              } as CSSProperties
            }
          >
            <Die colour={die.colour} face={die.face} value={die.value} />
          </span>
        ))}
        <span className="col-span-2 col-start-1 row-span-2 row-start-3 grid content-end justify-items-center gap-2 text-center text-xs text-muted">
          <CobraDie face={EXAMPLE_COBRA} className="-rotate-12" />
          Re-roll up to {COBRA[EXAMPLE_COBRA].allowance}
        </span>
        <span className="col-span-2 col-start-5 row-span-2 row-start-3 grid content-end justify-items-center text-xs text-muted">
          <span className="font-display text-[length:var(--die)] leading-none font-bold text-gold">
            {total}
          </span>
          points
        </span>
      </div>
      <figcaption className="mt-4 grid gap-1 border-t pt-3 text-sm sm:mt-6 sm:pt-4 sm:text-base">
        {formations.map(({ text, points, multiplier }) => (
          <span key={text} className="flex items-baseline gap-3">
            <span className="font-display font-semibold tracking-wider">{text}</span>
            <span className="flex-1 text-sm text-muted">Wizard Word, ×{multiplier}</span>
            <span className="font-semibold">{points}</span>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
