import { at } from '@spellkeeper/decider';
import { scoresOf, type Game } from '@spellkeeper/game';
import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../ui/icon';
import { figure } from '../ui/wording';
import { factsOf } from './game-facts';
import { useKind } from './kind-context';
import type { LeagueBoard } from './load-game';
import { seatsOfSide, teamName } from './naming';

interface Props {
  readonly game: Game;
  readonly view: unknown;
  readonly names: readonly string[];
  readonly board: LeagueBoard | null;
  readonly mySeat: number | null;
  readonly clock?: (seat: number) => ReactNode;
}

/** A narrow card has room for a bot's level or its own name, and only the name tells two of a level apart. */
function BotName({ name, isCrowded }: { readonly name: string; readonly isCrowded: boolean }): ReactNode {
  const own = name.indexOf(' ') + 1;
  return (
    <>
      <span className={isCrowded ? 'sr-only' : 'max-lg:sr-only'}>{name.slice(0, own)}</span>
      {name.slice(own)}
    </>
  );
}

/** Each player's score, clock and latest move, with a mark on whoever is awaited. */
export function Seats({ game, view, names, board, mySeat, clock }: Props): ReactNode {
  const kind = useKind();
  // Three fit across a phone only if they are narrow.
  const narrow = kind.narrowSeats ?? names.length === 3;
  const isCrowded = names.length > 4;
  const { summary } = game;
  const { unit, sideScore } = factsOf(summary.rules);
  const scores = scoresOf(game, game.play);
  const strip = useRef<HTMLOListElement>(null);
  const awaited = summary.turn?.seats[0];

  useEffect(() => {
    const card = awaited === undefined ? null : strip.current?.children[awaited];
    // Not scrollIntoView, which would also pull the page away from whatever is being read.
    if (card instanceof HTMLElement)
      strip.current?.scrollTo({ left: card.offsetLeft - card.offsetWidth * 0.6 });
  }, [awaited]);

  return (
    <>
      {board && names.length > 2 && (
        <p className="mb-1 grid grid-cols-2 gap-4 px-1 text-sm">
          {[0, 1].map((side) => (
            <span key={side} className="flex justify-between gap-2 font-semibold">
              <span className="truncate">{teamName(board, side)}</span>
              {figure(sideScore(seatsOfSide(summary, side).map((seat) => at(scores, seat))))}
            </span>
          ))}
        </p>
      )}
      <ol
        ref={strip}
        aria-label="Players"
        tabIndex={names.length > 2 ? 0 : undefined}
        className={clsx(
          'relative flex gap-1.5 overflow-x-auto rounded-xl max-lg:pt-1.5 motion-safe:scroll-smooth lg:grid',
          isCrowded ? 'lg:grid-cols-2' : 'lg:grid-cols-1',
        )}
      >
        {summary.seats.map(({ side, bot }, seat) => {
          const toPlay = summary.turn?.seats.includes(seat);
          const won = names.length > 1 && summary.result?.winners.includes(side);
          const role = seat === mySeat ? 'you' : bot && 'bot';
          return (
            <li
              key={seat}
              className={clsx(
                narrow
                  ? 'max-lg:grid-cols-[auto_minmax(0,1fr)] max-lg:items-center max-lg:gap-x-1 max-lg:px-1.5'
                  : 'min-w-36',
                narrow && (names.length > 3 ? 'min-w-30' : 'min-w-26'),
                'relative grid flex-1 grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-1.5 rounded-xl border-2 bg-surface px-2 py-1  lg:px-3 lg:py-1.5',
                toPlay && 'border-accent',
              )}
            >
              <span
                className={clsx(
                  'flex items-center gap-1 text-sm font-semibold lg:text-base',
                  narrow && 'max-lg:col-span-2',
                )}
              >
                {toPlay && <Icon name="play" className="fill-accent text-[0.65rem] text-accent" />}
                {won && <Icon name="crown" className="text-gold" />}
                <span
                  className={seat === mySeat ? 'line-clamp-2 wrap-anywhere' : 'truncate'}
                  title={names[seat]}
                >
                  {bot && (narrow || isCrowded) ? (
                    <BotName name={at(names, seat)} isCrowded={isCrowded} />
                  ) : (
                    names[seat]
                  )}
                </span>
                {/* On a phone the tag sits on the card's edge, and leaves the line to the name. */}
                {role && (
                  <span className="shrink-0 rounded-full bg-surface text-xs font-normal text-muted max-lg:absolute max-lg:-top-2 max-lg:left-2 max-lg:px-1 max-lg:leading-none">
                    {role}
                  </span>
                )}
                <span className="sr-only">{toPlay ? 'to play' : won && 'winner'}</span>
              </span>
              <span
                className={clsx(
                  'text-right leading-6 font-bold tabular-nums lg:text-2xl',
                  narrow ? 'text-base' : 'text-xl',
                )}
              >
                {figure(at(scores, seat))}
                <span
                  className={
                    unit === 'point' ? 'sr-only' : 'text-[0.65rem] font-normal text-muted lg:text-xs'
                  }
                >{` ${unit}${scores[seat] === 1 ? '' : 's'}`}</span>
              </span>
              <span
                className={clsx(
                  'flex items-center text-muted lg:col-span-2 lg:justify-between lg:gap-1.5 lg:text-sm',
                  narrow
                    ? 'justify-end text-[0.65rem] max-lg:[&_svg]:hidden max-lg:[&>[role=timer]]:px-1'
                    : 'col-span-2 justify-between gap-1.5 text-xs',
                )}
              >
                <span className={clsx('truncate', narrow && 'max-lg:not-last:sr-only')}>
                  {!game.summary.table?.finalScores && kind.latest(view, seat)}
                </span>
                {clock?.(seat)}
              </span>
              {board && (
                <span className="col-span-2 truncate text-xs text-muted">{teamName(board, side)}</span>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
