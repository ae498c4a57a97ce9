import { at } from '@spellkeeper/decider';
import {
  roundName,
  TIME_OUTS_TO_FORFEIT,
  type OpenRound,
  type RoundPlan,
  type WordplayView,
} from '@spellkeeper/wordplay';
import type { KeyboardEventHandler, ReactNode } from 'react';
import { count } from '../../../ui/wording';
import { namesOf, setterName } from '../describe';

export interface Sight {
  readonly view: WordplayView;
  readonly names: readonly string[];
}

interface Props extends Sight {
  readonly title: string;
  /** The round that is on the table, or is being set. */
  readonly round: (RoundPlan & Partial<Pick<OpenRound, 'setBy'>>) | null;
  /** Sits opposite the title. */
  readonly action?: ReactNode;
  readonly onKeyDown?: KeyboardEventHandler;
  readonly children: ReactNode;
}

/** The cloth. It is never translated, since a browser would send its secrets away to have that done. */
export function Table({ view, names, title, round, action, onKeyDown, children }: Props): ReactNode {
  const timeOuts = view.may.resign && view.seat !== null ? at(view.players, view.seat).timeOutsInARow : 0;
  return (
    <section
      aria-label="The table"
      translate="no"
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className="felt grid grid-cols-1 gap-2 rounded-2xl p-2 outline-none sm:gap-3 sm:p-4"
    >
      <div className="flex min-h-11 items-center justify-between gap-2 pl-1">
        <div className="min-w-0">
          <h2 className="text-xl leading-6 sm:text-2xl sm:leading-7">{title}</h2>
          {round && (
            <p className="truncate text-xs text-muted sm:text-sm">
              {roundName(round, view)}
              {!round.playOff &&
                !view.rounds.some(({ number, place }) => place === round.place && number < round.number) &&
                ` of ${view.roundsInGame}`}
              {round.setBy !== undefined && ` · set by ${setterName(round.setBy, names, view.seat)}`}
            </p>
          )}
        </div>
        {action}
      </div>
      {round && round.number > view.rounds.length && <PlayOffNote round={round} names={names} />}
      {timeOuts > 0 && (
        <p className="px-1 text-sm text-gold">
          Run out of time {count(TIME_OUTS_TO_FORFEIT - timeOuts, 'more time')} in a row, and you forfeit.
        </p>
      )}
      {children}
    </section>
  );
}

export function PlayOffNote({ round, names }: { round: RoundPlan; names: readonly string[] }): ReactNode {
  if (!round.playOff) return null;
  return (
    <p className="line-clamp-2 px-1 text-sm text-gold">
      Level at the top, and playing off: {namesOf(round.guessers, names)}.
    </p>
  );
}
