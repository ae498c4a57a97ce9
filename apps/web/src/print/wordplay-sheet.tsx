import { CATEGORIES } from '@spellkeeper/wordplay';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { PrintedWordplayFragment as View } from '../graphql/generated/graphql';
import { figure } from '../ui/wording';
import { Paper, WriteIn } from './paper';
import { PlayerHeading } from './player-heading';
import type { SheetPlan, Sitter } from './sheet-plan';

/** With more players than this, their names are turned on their side. */
const MOST_UPRIGHT = 6;
/** In millimetres. */
const ROOM_FOR_ROUNDS = 150;
const ROW_HEIGHTS = { least: 8, most: 22 };

type Round = View['rounds'][number];

const UNCOUNTED = { VOID: 'void', ABANDONED: 'left unfinished', SPARE: 'not counted' };

export function WordplaySheet({ masthead, players, length, view, signatures }: SheetPlan<View>): ReactNode {
  const played = view?.rounds ?? [];
  const rows = Math.max(length * players.length, played.length);
  const height = Math.min(ROW_HEIGHTS.most, Math.max(ROW_HEIGHTS.least, ROOM_FOR_ROUNDS / rows));
  const turned = players.length > MOST_UPRIGHT;
  return (
    <Paper masthead={masthead}>
      <table className="table-fixed text-center">
        <thead>
          <tr className={turned ? 'h-32' : 'h-15'}>
            <th scope="col" className="w-12 align-bottom text-[0.75em]">
              Round
            </th>
            <th scope="col" className="w-52 text-left align-bottom text-[0.75em]">
              Category and answer
            </th>
            {players.map((player) => (
              <th key={player.seat} scope="col" className="begins-player text-left align-top text-[0.9em]">
                <div className={clsx(turned && 'h-31 max-w-8 overflow-hidden [writing-mode:vertical-rl]')}>
                  <PlayerHeading player={player} />
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rows }, (_, index) => (
            <tr key={index} style={{ height: `calc(${height} * var(--mm))` }}>
              <th scope="row" className="text-[0.85em] font-normal">
                {played[index]?.playOff ? 'Play-off' : index + 1}
              </th>
              <RoundCells round={played[index]} players={players} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr className="h-9">
            <th scope="row" colSpan={2} className="text-left">
              Rounds won
            </th>
            {players.map(({ seat }) => (
              <td key={seat} className="begins-player text-[1.2em] font-bold">
                {view?.players[seat]?.roundWins}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p className="mt-1.5 text-[0.8em]">
        Each tile placed scores the throw. M marks the round’s Moderator, and a ring its winner. Write in an
        answer only when its round has ended.
      </p>
      <ul aria-label="Categories" className="mt-1.5 flex flex-wrap gap-x-3 gap-y-1 text-[0.8em]">
        {CATEGORIES.map((category) => (
          <li key={category} className="flex items-center gap-1">
            <span className="grid size-3 place-items-center border leading-none">
              {played.some((round) => round.category === category && round.outcome === 'WON') && '×'}
            </span>
            {category}
          </li>
        ))}
      </ul>
      <WriteIn labels={signatures} />
    </Paper>
  );
}

function RoundCells({ round, players }: { round: Round | undefined; players: readonly Sitter[] }): ReactNode {
  return (
    <>
      <td className="text-left">
        {round && (
          <>
            <span className="block text-[0.75em]">
              {round.category}
              {round.outcome !== 'WON' && ` (${UNCOUNTED[round.outcome]})`}
            </span>
            <span className="text-[0.9em] font-semibold">{round.answer}</span>
          </>
        )}
      </td>
      {players.map(({ seat }) => (
        <td key={seat} className="begins-player whitespace-nowrap">
          {round?.setBy.seat === seat && 'M'}
          {round?.guessers.includes(seat) && (
            <span
              className={clsx(round.winners.includes(seat) && 'rounded-full border px-1 py-0.5 font-bold')}
            >
              {figure(round.points[seat] ?? 0)}
            </span>
          )}
        </td>
      ))}
    </>
  );
}
