import { standing } from '@spellkeeper/game';
import { at } from '@spellkeeper/decider';
import type { SheetEntry, Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Card } from '../../../ui/card';
import { CobraDie } from '../../../ui/cobra';
import { Icon } from '../../../ui/icon';
import { figure } from '../../../ui/wording';
import type { Position } from '../../game-kind';
import { StepLink } from '../../step-link';
import { describeEntry } from '../describe';

/** Each such event puts one entry on the sheet. */
export const HAND_ENDINGS = ['HandSubmitted', 'HandTimedOut'];

export function endsHand({ type }: { readonly type: string }): boolean {
  return HAND_ENDINGS.includes(type);
}

interface Cell {
  readonly entry: SheetEntry;
  readonly step: number;
}

/** A row for each round of hands, newest first. */
export function Scoresheet({ id, view, names, moments }: Position<Wxyzaerds>): ReactNode {
  const endings = standing(moments).filter(({ event }) => endsHand(event));
  const rows = new Map<string, Cell[]>();
  for (const [place, entry] of view.sheet.entries()) {
    const round = entry.playOff ? `Play-off ${entry.number}` : String(entry.number);
    rows.set(round, [...(rows.get(round) ?? []), { entry, step: at(endings, place).version }]);
  }

  return (
    <Card title="Scoresheet">
      {rows.size === 0 ? (
        <p className="text-sm text-muted">Each hand is written here once it is played.</p>
      ) : (
        <div className="relative -mx-1 max-h-96 overflow-auto">
          <table
            className="w-full table-fixed text-left text-sm"
            style={{ minWidth: `${2 + names.length * 5.25}rem` }}
          >
            <thead className="sticky top-0 z-1 bg-surface">
              <tr>
                <th scope="col" className="w-9">
                  <span className="sr-only">Hand</span>
                </th>
                {names.map((name, seat) => (
                  <th key={seat} scope="col" title={name} className="truncate px-1.5 pb-1 font-semibold">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {[...rows].toReversed().map(([round, cells]) => (
                <tr key={round} className="border-t">
                  <th scope="row" className="pl-1 text-xs leading-3 font-normal text-muted">
                    {round}
                  </th>
                  {names.map((_, seat) => {
                    const cell = cells.find(({ entry }) => entry.seat === seat);
                    return <td key={seat}>{cell && <HandLink game={id} {...cell} />}</td>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Card>
  );
}

function HandLink({ game, entry, step }: Cell & { readonly game: string }): ReactNode {
  const words = entry.ruled?.voided ? 'Void' : describeEntry(entry);
  return (
    <StepLink
      game={game}
      step={step}
      className="flex items-center gap-1.5 rounded-lg px-1.5 py-1 -outline-offset-2 hover:bg-sunken"
    >
      <CobraDie face={entry.roll.cobra} className="[--die:1.4rem]" />
      <span className="min-w-0 leading-4">
        <span className="flex items-center gap-1 font-bold text-accent">
          {entry.ruled && (
            <span className="font-normal text-muted">
              <s>{figure(entry.ruled.asPlayed.points)}</s>
              <span className="sr-only"> as played, and as ruled </span>
            </span>
          )}
          {figure(entry.points)}
          {entry.formations.some(({ kind }) => kind === 'wizard-word') && (
            <>
              <Icon name="star" className="fill-gold stroke-none text-xs" />
              <span className="sr-only">with a Wizard Word</span>
            </>
          )}
        </span>
        <span title={words} className="block truncate text-xs text-muted">
          {words}
        </span>
      </span>
    </StepLink>
  );
}
