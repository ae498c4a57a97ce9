import { TALLY_BONUS } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/icon';
import { PANEL } from './last-hand';

const POINTERS = [
  'A word scores its letters’ values, and 1 for each die. Where two words cross, the die counts double.',
  'A Wizard Word, such as WAND or HEX, doubles its letters.',
  `The Cobra die says how many letters you may re-roll. Five hands on one of its faces earn ${TALLY_BONUS}.`,
];

/** Enough of the rules to play a first hand without having read them. */
export function Primer(): ReactNode {
  return (
    <ul aria-label="How to score" className={`${PANEL} gap-1.5! text-sm text-muted`}>
      {POINTERS.map((pointer) => (
        <li key={pointer} className="flex gap-2">
          <Icon name="star" className="mt-1 fill-gold stroke-none text-[0.65rem]" />
          {pointer}
        </li>
      ))}
    </ul>
  );
}
