import type { SheetEntry, WxyzaerdsOptions } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CobraDie } from '../../../ui/cobra';
import { count } from '../../../ui/wording';
import { describeEntry } from '../describe';
import { LaidHand } from './laid-hand';

interface Props {
  readonly entry: SheetEntry;
  readonly options: WxyzaerdsOptions;
}

/** A finished hand, worked out in full. One that has been ruled on stands beside itself as played. */
export function WorkedHand({ entry, options }: Props): ReactNode {
  const { ruled } = entry;
  return (
    <div className={clsx('grid grid-cols-1 items-start gap-3', ruled ? 'sm:grid-cols-2' : 'play-area')}>
      <Version title={ruled ? 'As played' : 'The hand'} entry={ruled?.asPlayed ?? entry} options={options} />
      {ruled && <Version title="As ruled" entry={entry} options={options} />}
    </div>
  );
}

function Version({ title, entry, options }: Props & { readonly title: string }): ReactNode {
  return (
    <section aria-label={title} className={clsx('panel', entry.ruled && 'ring-2 ring-gold/70')}>
      <div className="flex items-center gap-2">
        <h3 className="eyebrow flex-1">{title}</h3>
        <p className="font-display text-xl font-bold text-gold">{count(entry.points, 'point')}</p>
        <CobraDie face={entry.roll.cobra} className="[--die:1.6rem]" />
      </div>
      {entry.formations.length === 0 && <p className="text-sm">{describeEntry(entry)}: no dice were laid.</p>}
      <LaidHand submission={entry} roll={entry.roll} ruled={entry.ruled} options={options} inFull />
    </section>
  );
}
