import { at } from '@spellkeeper/decider';
import { groupTiles, type OpenRound } from '@spellkeeper/wordplay';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/icon';
import { Tile } from '../../../ui/tile';
import { count, figure } from '../../../ui/wording';
import { describeAnswer, listTiles, tilesName } from '../describe';
import type { Sight } from './table';

type Props = Sight & { readonly round: OpenRound };

/** More guessers' scores than this would push the face-up tiles out of sight. */
const FEW = 4;

export function LatestOffer({ view, names, round: { offers } }: Props): ReactNode {
  const offer = offers.at(-1);
  if (!offer) return null;
  const { seat, letter, tiles, squares, points } = offer;
  return (
    <section
      key={offers.length}
      aria-label="The latest offer"
      className="flex animate-rise items-center gap-2.5 px-1"
    >
      <span className="flex gap-0.5 [--tile:1.75rem]">
        {Array.from({ length: tiles }, (_, tile) => (
          <Tile key={tile} letter={letter} look={tile < squares.length ? 'fresh' : 'spent'} />
        ))}
      </span>
      <p className="min-w-0 flex-1 text-sm leading-tight">
        <span className="flex gap-1 font-semibold whitespace-nowrap">
          <span className="truncate">{seat === view.seat ? 'You' : names[seat]}</span> offered{' '}
          {tilesName(letter, tiles)}
        </span>
        <span className="block text-muted">{describeAnswer(offer)}</span>
      </p>
      {points > 0 ? (
        <span className="font-display text-2xl font-bold text-gold">+{points}</span>
      ) : (
        <Icon name="cross" className="text-xl text-bad" />
      )}
    </section>
  );
}

interface ScoresProps extends Sight {
  readonly round: Pick<OpenRound, 'guessers' | 'points'>;
}

/** The guessers in order of play, each with a bar as long as their score. */
export function RoundScores({ view, names, round: { guessers, points } }: ScoresProps): ReactNode {
  const playing = guessers.filter((seat) => !at(view.players, seat).left);
  const best = Math.max(1, ...playing.map((seat) => at(points, seat)));
  return (
    <section aria-label="Round scores" className="@container panel content-start gap-1.5">
      <h3 className="eyebrow">Round scores</h3>
      <ol className="grid grid-cols-2 gap-x-4 gap-y-1.5 text-sm @xl:grid-cols-4">
        {playing.map((seat) => (
          <li key={seat} className="min-w-0">
            <span className="flex items-center gap-1">
              <span className={clsx('truncate', seat === view.seat && 'font-semibold')}>
                {seat === view.seat ? 'You' : names[seat]}
              </span>
              {points[seat] === best && <Icon name="crown" className="text-xs text-gold" />}
              <span className="ml-auto text-base font-bold tabular-nums">{figure(at(points, seat))}</span>
            </span>
            <span className="block h-1 rounded-full bg-white/10">
              <span
                className={clsx(
                  'block h-1 rounded-full transition-[width]',
                  points[seat] === best ? 'bg-gold' : 'bg-edge',
                )}
                style={{ width: `${(100 * Math.max(0, at(points, seat))) / best}%` }}
              />
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function FaceUp({ round: { faceUp, pool } }: { readonly round: OpenRound }): ReactNode {
  return (
    <section aria-label="Face up" className="panel content-start gap-1.5">
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">Face up</h3>
        <p className="text-xs text-muted">
          {pool > 0 ? `${count(pool, 'tile')} in the pool` : 'The pool is empty'}
        </p>
      </div>
      {faceUp === '' ? (
        <p className="min-h-7 text-sm text-muted">Tiles that are not needed will lie here.</p>
      ) : (
        <p
          role="img"
          aria-label={listTiles(faceUp)}
          className="flex min-h-7 flex-wrap gap-x-1.5 gap-y-1 [--tile:1.5rem]"
        >
          {groupTiles(faceUp).map(({ letter, count: tiles }) => (
            <span key={letter} className="flex items-end gap-px text-xs text-muted">
              <Tile letter={letter} look="spent" />
              {tiles > 1 && `×${tiles}`}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

/** The scores and the face-up tiles, side by side where there is room. */
export function RoundSoFar(props: Props): ReactNode {
  return (
    <div
      className={clsx(
        'grid grid-cols-1 gap-2 sm:gap-3',
        props.round.guessers.length > FEW ? '*:last:order-first' : 'sm:grid-cols-2',
      )}
    >
      <RoundScores {...props} />
      <FaceUp round={props.round} />
    </div>
  );
}
