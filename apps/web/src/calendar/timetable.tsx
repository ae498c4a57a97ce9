import type { ReactNode } from 'react';
import type { TimetableFragment } from '../graphql/generated/graphql';
import { LocalTime } from '../ui/local-time';

export type RoundDates = TimetableFragment['rounds'][number];

interface Props {
  readonly timetable: TimetableFragment;
  /** Sits at the end of a round's line. */
  readonly action?: (round: RoundDates) => ReactNode;
}

/** When each round is, and the dates that later ones will take. */
export function Timetable({ timetable: { rounds, nextFreeDates }, action }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3 text-sm">
      {rounds.length > 0 && (
        <ul aria-label="Rounds" className="divide-y">
          {rounds.map((round, index) => (
            <li
              key={`${round.division} ${round.number}`}
              className="flex items-center justify-between gap-3 py-2"
            >
              <p className="min-w-0">
                <span className="block font-semibold">{round.name}</span>
                <LocalTime at={round.firstStart} show="occasion" />
                {round.lastStart !== round.firstStart && (
                  <>
                    {' '}
                    to <LocalTime at={round.lastStart} show="occasion" />
                  </>
                )}
                {round.playBy !== rounds[index + 1]?.playBy && (
                  <span className="block text-muted">
                    Postponed fixtures must be played by <LocalTime at={round.playBy} show="occasion" />
                  </span>
                )}
              </p>
              {action?.(round)}
            </li>
          ))}
        </ul>
      )}
      {nextFreeDates.length > 0 && (
        <div className="text-muted">
          <p>
            {rounds.length > 0
              ? 'Any round that is paired later, and any play-off, takes the next free date:'
              : 'The first rounds will take these dates:'}
          </p>
          <ul className="mt-1 list-disc pl-5">
            {nextFreeDates.map((date) => (
              <li key={date}>
                <LocalTime at={date} show="occasion" />
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
