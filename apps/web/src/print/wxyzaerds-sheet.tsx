import { COBRA, COBRA_FACES, TALLY_BONUS, TALLY_MARKS } from '@spellkeeper/wxyzaerds';
import { Fragment, type ReactNode } from 'react';
import type { PrintedWxyzaerdsFragment as View } from '../graphql/generated/graphql';
import { figure } from '../ui/wording';
import { Paper, WriteIn } from './paper';
import { PlayerHeading } from './player-heading';
import type { SheetPlan, Sitter } from './sheet-plan';

const MOST_ACROSS = 3;
/** In millimetres. The usual 27 hands just fit one page of Letter. */
const ROOM_FOR_HANDS = 157;
const ROW_HEIGHTS = { least: 5.8, most: 12 };

type Entry = View['sheet'][number];

/** As few pages as will hold them, and as even as can be. */
function inPages(players: readonly Sitter[]): Sitter[][] {
  const pages = Math.ceil(players.length / MOST_ACROSS);
  const across = Math.ceil(players.length / pages);
  return Array.from({ length: pages }, (_, page) => players.slice(page * across, (page + 1) * across));
}

export function WxyzaerdsSheet(plan: SheetPlan<View>): ReactNode {
  return inPages(plan.players).map((players, page) => (
    <Paper key={page} masthead={plan.masthead}>
      <Hands {...plan} players={players} />
      <p className="mt-1.5 text-[0.8em]">
        Cobra faces, with the dice that each may re-roll:{' '}
        {COBRA_FACES.map((face) => `${COBRA[face].name} ${COBRA[face].allowance}`).join(', ')}. Write the
        initial.
        {plan.view?.sheet.some(({ ruled }) => ruled) && ' * As ruled.'}
      </p>
      <WriteIn labels={plan.signatures} />
    </Paper>
  ));
}

function Hands({ players, length, view }: SheetPlan<View>): ReactNode {
  const sheet = view?.sheet ?? [];
  const playOffs = Math.max(0, ...sheet.map(({ playOff, number }) => (playOff ? number : 0)));
  const rows = [
    ...Array.from({ length }, (_, index) => ({ number: index + 1, playOff: false })),
    ...Array.from({ length: playOffs }, (_, index) => ({ number: index + 1, playOff: true })),
  ];
  const height = Math.min(ROW_HEIGHTS.most, Math.max(ROW_HEIGHTS.least, ROOM_FOR_HANDS / rows.length));
  return (
    <table className="table-fixed text-center">
      <colgroup>
        <col className="w-11" />
        {players.map(({ seat }) => (
          <Fragment key={seat}>
            <col />
            <col className="w-10" />
            <col className="w-10" />
            <col className="w-10" />
          </Fragment>
        ))}
      </colgroup>
      <thead>
        <tr className="h-12">
          <th scope="col" rowSpan={2} className="align-bottom text-[0.75em]">
            Hand
          </th>
          {players.map((player) => (
            <th key={player.seat} scope="colgroup" colSpan={4} className="begins-player text-left align-top">
              <PlayerHeading player={player} />
            </th>
          ))}
        </tr>
        <tr className="text-[0.7em] whitespace-nowrap">
          {players.map(({ seat }) => (
            <Fragment key={seat}>
              <th scope="col" className="begins-player text-left">
                Words
              </th>
              <th scope="col">Score</th>
              <th scope="col">Cobra</th>
              <th scope="col">Total</th>
            </Fragment>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ number, playOff }) => (
          <tr key={`${playOff} ${number}`} style={{ height: `calc(${height} * var(--mm))` }}>
            <th scope="row" className="text-[0.85em] font-normal">
              {playOff ? `Play-off ${number}` : number}
            </th>
            {players.map(({ seat }) => {
              const own = sheet.filter((entry) => entry.seat === seat && entry.playOff === playOff);
              return <Hand key={seat} upTo={own.filter((entry) => entry.number <= number)} number={number} />;
            })}
          </tr>
        ))}
      </tbody>
      <Totals players={players} view={view} />
    </table>
  );
}

function wordsIn({ ruled, formations, timedOut }: Entry): string {
  if (ruled?.voided) return 'Void';
  return formations.map(({ text }) => text).join(', ') || (timedOut ? 'Out of time' : 'Passed');
}

function Hand({ upTo, number }: { readonly upTo: readonly Entry[]; readonly number: number }): ReactNode {
  const entry = upTo.find((hand) => hand.number === number);
  return (
    <>
      <td className="begins-player text-left text-[0.8em] leading-none">{entry && wordsIn(entry)}</td>
      <td className="whitespace-nowrap">{entry && figure(entry.points) + (entry.ruled ? '*' : '')}</td>
      <td>{entry?.roll.cobra.charAt(0)}</td>
      <td className="font-semibold whitespace-nowrap">
        {entry && !entry.playOff && figure(upTo.reduce((total, { points }) => total + points, 0))}
      </td>
    </>
  );
}

function Totals({ players, view }: Pick<SheetPlan<View>, 'players' | 'view'>): ReactNode {
  const row = (
    heading: string,
    cells: (player: View['players'][number] | undefined) => ReactNode,
  ): ReactNode => (
    <tr className="h-7">
      <th scope="row" className="text-[0.75em]">
        {heading}
      </th>
      {players.map(({ seat }) => (
        <Fragment key={seat}>{cells(view?.players[seat])}</Fragment>
      ))}
    </tr>
  );
  const sum = (label: string, value: number | undefined): ReactNode => (
    <>
      <td colSpan={2} className="begins-player text-left text-[0.75em]">
        {label}
      </td>
      <td colSpan={2} className="text-[1.2em] font-bold">
        {value !== undefined && figure(value)}
      </td>
    </>
  );
  return (
    <tfoot>
      {row('Cobra tally', (player) => (
        <td colSpan={4} className="begins-player">
          <div className="grid h-9 grid-cols-6 divide-x divide-dotted">
            {COBRA_FACES.map((face) => (
              <div key={face}>
                <span className="block text-[0.75em] font-semibold">{COBRA[face].name.charAt(0)}</span>
                {player?.tally[face]}
              </div>
            ))}
          </div>
        </td>
      ))}
      {row('Bonus', (player) => sum(`${TALLY_BONUS} for every ${TALLY_MARKS} of a face`, player?.tallyBonus))}
      {row('Final', (player) => sum('Total with the bonus', player && player.points + player.tallyBonus))}
    </tfoot>
  );
}
