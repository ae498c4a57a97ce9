import { at } from '@spellkeeper/decider';
import {
  COBRA,
  COBRA_FACES,
  EMPTY_TALLY,
  TALLY_BONUS,
  TALLY_MARKS,
  tallyBonus,
} from '@spellkeeper/wxyzaerds';
import type { Tally as Marks, WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { CobraDie } from '../../../ui/cobra';
import { count } from '../../../ui/wording';

const TALLIES_SHOWN = 4;

interface MarksProps {
  readonly marks: number;
  /** Shows the mark that the hand in play would add. */
  readonly pending?: boolean;
}

/** Five dots, filled as far as the tally has got towards its next five. */
export function TallyMarks({ marks, pending }: MarksProps): ReactNode {
  const filled = marks % TALLY_MARKS;
  const label = `${count(marks, 'mark')}, ${TALLY_MARKS - filled} more for ${TALLY_BONUS} points`;
  return (
    <span role="img" aria-label={label} title={label} className={clsx('flex', pending ? 'gap-1' : 'gap-px')}>
      {Array.from({ length: TALLY_MARKS }, (_, mark) => (
        <span
          key={mark}
          className={clsx(
            'rounded-full border',
            pending ? 'size-2' : 'size-[7px]',
            mark < filled ? 'border-accent bg-accent' : 'border-edge',
            pending && mark === filled && 'border-2 border-accent!',
          )}
        />
      ))}
    </span>
  );
}

interface Props {
  readonly view: WxyzaerdsView;
  readonly names: readonly string[];
}

export function Tally({ view, names }: Props): ReactNode {
  // The viewer's own comes first.
  const rows = [...names.keys()]
    .toSorted((one, other) => Number(other === view.seat) - Number(one === view.seat))
    .map((seat) => <PlayerTally key={seat} name={at(names, seat)} tally={at(view.players, seat).tally} />);
  return (
    <Card
      title="Cobra tally"
      action={<span className="text-sm text-muted">Five of a face earn {TALLY_BONUS}</span>}
    >
      <div aria-hidden className="grid grid-cols-6 justify-items-center [--die:2rem]">
        {COBRA_FACES.map((face) => (
          <span
            key={face}
            className="grid justify-items-center gap-1 text-[0.6rem] tracking-tight text-muted"
          >
            <CobraDie face={face} />
            {COBRA[face].name}
          </span>
        ))}
      </div>
      {rows.slice(0, TALLIES_SHOWN)}
      {rows.length > TALLIES_SHOWN && (
        <details className="mt-2">
          <summary className="py-1 text-sm font-semibold text-accent">
            {count(rows.length - TALLIES_SHOWN, 'more player')}
          </summary>
          {rows.slice(TALLIES_SHOWN)}
        </details>
      )}
    </Card>
  );
}

function PlayerTally({ name, tally }: { readonly name: string; readonly tally: Marks }): ReactNode {
  return (
    <div className="mt-2 border-t pt-1.5">
      <p className="truncate text-sm font-semibold">{name}</p>
      <ul className="mt-1 grid grid-cols-6">
        {COBRA_FACES.map((face) => (
          <li key={face} className="relative grid content-start justify-items-center gap-1 py-0.5">
            <span className="sr-only">{COBRA[face].name}</span>
            <TallyMarks marks={tally[face]} />
            {tally[face] >= TALLY_MARKS && (
              <Badge tone="gold">+{tallyBonus({ ...EMPTY_TALLY, [face]: tally[face] })}</Badge>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
