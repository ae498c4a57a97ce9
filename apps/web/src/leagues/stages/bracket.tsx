import clsx from 'clsx';
import type { ReactNode } from 'react';
import { fixturePath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { BracketFragment, BracketSeatFragment } from '../../graphql/generated/graphql';
import { Crest } from '../../teams/crest';
import { Icon } from '../../ui/icon';
import { FixtureState, hasScore, SIDES } from '../fixtures/fixture-list';
import { halves } from '../league-wording';

type Slot = BracketFragment['bracket'][number]['slots'][number];

interface Props {
  readonly season: SeasonAddress;
  readonly rounds: BracketFragment['bracket'];
}

// Each meeting has an equal share of its column, so the lines from two neighbours meet level with the next.
const TO_NEXT =
  'after:absolute after:right-0 after:h-1/2 after:w-3 after:border-r after:border-edge odd:after:top-1/2 odd:after:border-t even:after:bottom-1/2 even:after:border-b';
const FROM_LAST =
  'pl-3 before:absolute before:top-1/2 before:left-0 before:w-3 before:border-t before:border-edge';

/** A knockout, with a column for each round. */
export function Bracket({ season, rounds }: Props): ReactNode {
  const thirdPlace = rounds.at(-1)?.slots.find(({ isForThirdPlace }) => isForThirdPlace);
  return (
    <div className="grid grid-cols-1 gap-3">
      <div role="group" aria-label="Bracket" tabIndex={0} className="relative flex overflow-x-auto pb-2">
        {rounds.map(({ name, slots }, index) => (
          <div key={name} className="flex max-w-80 min-w-60 flex-1 flex-col">
            <h3 className={clsx('eyebrow mb-1', index > 0 && 'pl-3')}>{name}</h3>
            <ol aria-label={name} className="grid flex-1 auto-rows-fr grid-cols-1">
              {slots
                .filter((slot) => slot !== thirdPlace)
                .map((slot, place) => (
                  <li
                    key={place}
                    className={clsx(
                      'relative grid grid-cols-1 items-center py-1.5 pr-3',
                      index > 0 && FROM_LAST,
                      index < rounds.length - 1 && TO_NEXT,
                    )}
                  >
                    <Meeting season={season} slot={slot} />
                  </li>
                ))}
            </ol>
          </div>
        ))}
      </div>
      {thirdPlace && (
        <div className="max-w-72">
          <h3 className="eyebrow mb-2">Third place</h3>
          <Meeting season={season} slot={thirdPlace} />
        </div>
      )}
    </div>
  );
}

function Meeting({ season, slot }: Pick<Props, 'season'> & { readonly slot: Slot }): ReactNode {
  const { fixture } = slot;
  const frame = 'grid grid-cols-1 gap-1 rounded-xl border bg-page/50 px-2.5 py-2 text-sm';
  const seats = SIDES.map(({ side }) => (
    <Seat
      key={side}
      seat={slot[side]}
      points={fixture && hasScore(fixture) ? fixture.boardPoints[side] : null}
    />
  ));
  if (!fixture) return <div className={frame}>{seats}</div>;
  return (
    <LazyLink href={fixturePath(season, fixture)} className={clsx(frame, 'hover:bg-sunken')}>
      {seats}
      <span className="text-xs text-muted">
        {slot.isKept ? (
          'Corrected, but the bracket stands'
        ) : fixture.outcome?.winner && !fixture.outcome.byPlayOffBoard && !fixture.isProvisional ? (
          'Finished'
        ) : (
          <FixtureState fixture={fixture} />
        )}
      </span>
    </LazyLink>
  );
}

function Seat({
  seat,
  points,
}: {
  readonly seat: BracketSeatFragment;
  readonly points: number | null;
}): ReactNode {
  const { team, seed, isEmpty, goesThrough } = seat;
  if (!team) return <span className="pl-6 text-muted">{isEmpty ? 'Bye' : 'To be decided'}</span>;
  return (
    <span className={clsx('flex items-center gap-1.5', goesThrough && 'font-bold')}>
      <span className="min-w-4 text-right text-xs font-normal text-muted">
        <span className="sr-only">Seed </span>
        {seed}
      </span>
      <Crest of={team} className="[--crest:1.125rem]" />
      <span className="min-w-0 flex-1 leading-tight wrap-anywhere">{team.name}</span>
      {goesThrough && (
        <span role="img" aria-label="goes through" className="text-xs text-good">
          <Icon name="tick" />
        </span>
      )}
      {points !== null && <span>{halves(points)}</span>}
    </span>
  );
}
