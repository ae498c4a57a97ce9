import { COBRA, type CobraFace, type Formation, type HandScore, type LaidDie } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Die } from '../../../ui/die';
import { figure } from '../../../ui/wording';
import { reckon, whyItCounts } from './explanation';
import { FormationName, Line } from './working';

interface Props {
  readonly score: HandScore;
  readonly dice: readonly LaidDie[];
  readonly cobra: CobraFace | null;
}

/** A hand's score, die by die and rule by rule. */
export function FullWorking({ score: { formations, cobraBonus }, dice, cobra }: Props): ReactNode {
  return (
    <ul aria-label="The score, worked out" className="grid grid-cols-1 gap-2.5 text-sm *:border-t *:pt-2.5">
      {formations.map((formation, place) => (
        <FormationWorking key={place} formation={formation} laid={dice} />
      ))}
      {cobra && cobraBonus > 0 && (
        <Line points={cobraBonus}>The Cobra showed {COBRA[cobra].name}, and the hand spells it</Line>
      )}
    </ul>
  );
}

function FormationWorking({
  formation,
  laid,
}: {
  readonly formation: Formation;
  readonly laid: readonly LaidDie[];
}): ReactNode {
  return (
    <li className="grid grid-cols-1 gap-1.5">
      <div>
        <p className="flex items-baseline justify-between gap-2">
          <span className="flex min-w-0 flex-wrap items-baseline gap-x-1.5">
            <FormationName {...formation} />
          </span>{' '}
          <span className="shrink-0 text-base font-bold text-gold tabular-nums">
            = {figure(formation.points)}
          </span>
        </p>
        <p className="text-muted">{whyItCounts(formation)}</p>
      </div>
      {formation.kind !== 'invalid' && (
        <ol className="flex flex-wrap gap-0.5 text-center text-xs tabular-nums [--die:1.85rem]">
          {formation.dice.map(({ row, column, points, doubled }) => {
            const die = laid.find((other) => other.row === row && other.column === column);
            return (
              <li key={`${row}/${column}`} className={clsx('grid gap-0.5', doubled && 'font-bold text-gold')}>
                {die && <Die colour={die.colour} face={die.face} letter={die.letter} />}
                {doubled ? `${points / 2}×2` : figure(points)}
              </li>
            );
          })}
        </ol>
      )}
      <dl className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-0.5 empty:hidden">
        {reckon(formation).map(({ rule, effect }) => (
          <div key={rule} className="col-span-2 grid grid-cols-subgrid">
            <dt>{rule}</dt>
            <dd className="text-right font-semibold tabular-nums">{effect}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
