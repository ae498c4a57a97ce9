import { at } from '@spellkeeper/decider';
import { COBRA, COBRA_FACES, TALLY_BONUS, TALLY_MARKS, type WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Line } from './working';

interface Props {
  readonly view: WxyzaerdsView;
  readonly names: readonly string[];
}

/** The marks behind each player's bonus. */
export function TallyWorking({ view: { players }, names }: Props): ReactNode {
  return (
    <section aria-label="The tallies, worked out" className="play-area panel gap-1.5 text-sm">
      <h3 className="eyebrow">Each five of one Cobra face earn {TALLY_BONUS}</h3>
      <ul className="grid grid-cols-1 gap-1.5">
        {players.map(({ tally, tallyBonus }, seat) => {
          const earning = COBRA_FACES.filter((face) => tally[face] >= TALLY_MARKS);
          return (
            <Line key={seat} points={tallyBonus}>
              <span className="truncate font-semibold">{at(names, seat)}</span>{' '}
              <span className="text-muted">
                {earning.map((face) => `${tally[face]} of ${COBRA[face].name}`).join(', ') || 'No five'}
              </span>
            </Line>
          );
        })}
      </ul>
    </section>
  );
}
