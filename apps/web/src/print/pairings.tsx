import type { ReactNode } from 'react';
import { TimeAndPlace } from '../calendar/time-and-place';
import { fixturePath, type SeasonAddress } from '../frame/addresses';
import { factsOf } from '../games/game-facts';
import type {
  PrintedFixtureFragment,
  PrintedPairingFragment,
  PrintedSeasonFragment,
} from '../graphql/generated/graphql';
import { halves } from '../leagues/league-wording';
import { figure } from '../ui/wording';
import { boardsOf } from './planned-boards';
import { QrCode } from './qr-code';

function scoreOf({ outcome }: PrintedPairingFragment): string | null {
  return outcome && `${halves(outcome.boardPoints.home)} – ${halves(outcome.boardPoints.away)}`;
}

function When({ fixture: { date } }: { readonly fixture: PrintedPairingFragment }): ReactNode {
  return date && (date.startsAt ? <TimeAndPlace date={date} /> : 'Postponed');
}

function moderatorOf({ duty: { moderator, team } }: PrintedPairingFragment): string {
  return moderator?.name ?? team?.name ?? 'The organiser';
}

interface BoardsProps {
  readonly season: SeasonAddress & PrintedSeasonFragment;
  readonly fixture: PrintedFixtureFragment;
  readonly origin: string;
}

/** For the wall of the hall, so its QR code carries nothing that lets anyone keep score. */
export function FixtureBoards({ season, fixture, origin }: BoardsProps): ReactNode {
  const { home, away, label } = fixture;
  const isMixed = season.settings.boardGroups.length > 1;
  return (
    <div className="mt-3 flex break-inside-avoid items-start gap-1">
      <div className="min-w-0 flex-1">
        <table className="table-fixed text-left">
          <thead>
            <tr className="h-7 text-[1.1em]">
              <th scope="col" className="w-20 text-[0.7em]">
                {label ?? 'Board'}
              </th>
              <th scope="col">{home.name}</th>
              <td className="w-24 text-center font-bold">{scoreOf(fixture) ?? 'v'}</td>
              <th scope="col">{away.name}</th>
            </tr>
          </thead>
          <tbody>
            {(fixture.isWalkover ? [] : boardsOf(fixture, season)).map((board) => {
              const points = fixture.boards[board.number - 1]?.gamePoints;
              return (
                <tr key={board.number} className="h-6">
                  <th scope="row" className="text-[0.8em] font-normal">
                    {board.number} {isMixed && factsOf(board.rules).title}
                  </th>
                  <td>{board.home.join(' & ')}</td>
                  <td className="text-center">
                    {points && `${figure(points.home)} – ${figure(points.away)}`}
                  </td>
                  <td>{board.away.join(' & ')}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <p className="mt-0.5 flex justify-between gap-4 text-[0.85em]">
          <span>{fixture.isWalkover ? 'Walkover' : `Moderator: ${moderatorOf(fixture)}`}</span>
          <span>
            <When fixture={fixture} />
          </span>
        </p>
      </div>
      <QrCode
        url={origin + fixturePath(season, fixture)}
        label={`QR code: ${home.name} v ${away.name}`}
        className="-mt-2 size-28 shrink-0"
      />
    </div>
  );
}

interface ListProps {
  readonly name: string;
  readonly fixtures: readonly PrintedPairingFragment[];
}

/** One round of a season's fixture list. */
export function RoundLines({ name, fixtures }: ListProps): ReactNode {
  const isDated = fixtures.some(({ date }) => date);
  return (
    <table className="mt-3 table-fixed break-inside-avoid text-left">
      <caption className="pb-0.5 text-left font-bold">{name}</caption>
      <thead className="text-[0.75em]">
        <tr>
          <th scope="col">Home</th>
          <th scope="col" className="w-18 text-center">
            Result
          </th>
          <th scope="col">Away</th>
          <th scope="col">Moderator</th>
          {isDated && (
            <th scope="col" className="w-48">
              When and where
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {fixtures.map((fixture) => (
          <tr key={fixture.id} className="h-6">
            <td>{fixture.home.name}</td>
            <td className="text-center">{scoreOf(fixture)}</td>
            <td>{fixture.away.name}</td>
            <td className="text-[0.85em]">{moderatorOf(fixture)}</td>
            {isDated && (
              <td className="text-[0.8em]">
                <When fixture={fixture} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
