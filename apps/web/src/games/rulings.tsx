import { at } from '@spellkeeper/decider';
import { describeDecree, type Game } from '@spellkeeper/game';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';
import { figure } from '../ui/wording';
import { factsOf } from './game-facts';
import { senderName, type People } from './people';
import type { MadeRuling } from './ruling-history';
import { StepLink } from './step-link';

interface Props {
  readonly id: string;
  /** As it now stands. */
  readonly game: Game;
  readonly rulings: readonly MadeRuling[];
  readonly names: readonly string[];
  /** Given where the officials' names are known. */
  readonly people?: People;
}

/** Every ruling on a game, and what they have done to its totals. */
export function Rulings(props: Props): ReactNode {
  const { game, rulings, names } = props;
  if (rulings.length === 0) return null;
  const { unit } = factsOf(game.summary.rules);
  return (
    <Card title="Rulings">
      <PlayedAndRuled
        what={`Total ${unit}s`}
        names={names}
        played={game.rules.rulings.scoresAsPlayed(game.play)}
        ruled={game.summary.scores}
      />
      <RulingList {...props} />
    </Card>
  );
}

/** Newest first, each a link to its step of the replay. */
export function RulingList({ id, game, rulings, names, people }: Props): ReactNode {
  return (
    <ol reversed className="-mx-2 mt-2 divide-y border-t text-sm">
      {rulings.toReversed().map(({ id: ruling, decree, moment, inForce }) => (
        <li key={ruling}>
          <StepLink
            game={id}
            step={moment.version}
            className="block rounded-lg px-2 py-2 -outline-offset-2 hover:bg-sunken"
          >
            <span className={clsx('font-medium', inForce ? 'text-accent' : 'text-muted line-through')}>
              {describeDecree(game, decree, (seat) => at(names, seat))}
            </span>{' '}
            {!inForce && <Badge>Reversed</Badge>}
            <span className="block text-xs text-muted">
              {people && `${senderName(moment, people)} · `}
              <LocalTime at={moment.at} />
            </span>
          </StepLink>
        </li>
      ))}
    </ol>
  );
}

interface ComparisonProps {
  readonly what: string;
  /** These three go by seat. */
  readonly names: readonly string[];
  readonly played: readonly number[];
  readonly ruled: readonly number[];
  readonly seats?: readonly number[];
}

export function PlayedAndRuled({
  what,
  names,
  played,
  ruled,
  seats = [...names.keys()],
}: ComparisonProps): ReactNode {
  if (seats.length === 0) return null;
  return (
    <table className="w-full table-fixed text-right tabular-nums">
      <thead className="text-xs text-muted *:*:pb-1 *:*:font-normal">
        <tr>
          <th scope="col" className="text-left">
            {what}
          </th>
          <th scope="col" className="w-18">
            As played
          </th>
          <th scope="col" className="w-18">
            As ruled
          </th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => {
          const changed = played[seat] !== ruled[seat];
          return (
            <tr key={seat}>
              <th scope="row" className="truncate text-left font-medium">
                {names[seat]}
              </th>
              <td className={clsx('text-muted', changed && 'line-through')}>{figure(at(played, seat))}</td>
              <td className={clsx('text-lg', changed && 'font-bold text-accent')}>
                {figure(at(ruled, seat))}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
