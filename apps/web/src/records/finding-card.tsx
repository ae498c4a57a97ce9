import type { ProvedGame } from '@spellkeeper/record';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';
import { LocalTime } from '../ui/local-time';
import { count, figure, listOf } from '../ui/wording';
import type { Finding } from './check-file';
import { Hashes } from './hashes';
import { ProvedTables } from './proved-tables';

const CHECKED_IN_SEASON = [
  'Any lots come from the seed that was sealed as their stage began.',
  'Worked out again, the results give the same tables and the same champions.',
];

function checkedInGame(exceptions: boolean): string[] {
  return [
    `${exceptions ? 'Except as below, every' : 'Every'} draw comes from the seed that was sealed at the start.`,
    'Played again, the rules give the same scores and the same result.',
  ];
}

interface Props {
  readonly finding: Finding;
  readonly serverKey: string;
}

export function FindingCard({ finding, serverKey }: Props): ReactNode {
  const { fileName, verdict, usedReceipt, inSeason, unusedLists } = finding;
  const { valid, game, season, faults, signer } = verdict;
  const ours = signer === serverKey;
  const exceptions = verdict.unchecked.some(({ code }) => code === 'list' || code === 'typed-dice');
  const unchecked = verdict.unchecked
    .filter(({ code }) => !(ours && code === 'signer'))
    .map(({ message }) => message);
  return (
    <section
      aria-label="Verdict"
      className={clsx(
        'grid grid-cols-1 gap-4 rounded-2xl border-2 bg-surface p-4 wrap-anywhere sm:p-5',
        valid ? 'border-good' : 'border-bad',
      )}
    >
      <div>
        <h2 className={clsx('flex items-center gap-2 text-2xl', valid ? 'text-good' : 'text-bad')}>
          <Icon name={valid ? 'tick' : 'warning'} />{' '}
          {valid ? `This ${season ? 'bundle' : 'record'} is valid` : 'This record is not valid'}
        </h2>
        <p className="text-sm text-muted">{fileName}</p>
      </div>
      {valid ? (
        <>
          {game && <Scores game={game} sideNames={finding.sideNames} />}
          {season && <ProvedTables season={season} names={verdict.names} />}
          <Points
            title="Checked"
            icon="tick"
            points={[
              `All ${count((game ?? season)?.events ?? 0, 'event')} follow one from another, and the signature fits.`,
              ...(game ? checkedInGame(exceptions) : CHECKED_IN_SEASON),
              ...(usedReceipt ? ['It agrees with the receipt that this browser kept of the game.'] : []),
              ...(inSeason ? [inSeason] : []),
            ]}
          />
          <Points
            title="Not checked"
            icon="minus"
            points={[
              ...unchecked,
              ...unusedLists.map(
                (name) => `${name} is not a list that this game was played with, so it was not used.`,
              ),
              'The names, which are never signed.',
            ]}
          />
        </>
      ) : (
        <Points title="What is wrong" icon="cross" points={faults.map(({ message }) => message)} />
      )}
      {signer && (
        <div>
          <Badge tone={ours ? 'good' : 'gold'}>
            {ours ? 'Signed by this server' : 'Not signed by this server'}
          </Badge>
          <Hashes of={{ 'Signer’s fingerprint': signer }} />
        </div>
      )}
      {game && ours && (
        <ButtonLink href={`/games/${game.id}/replay`} className="justify-self-start">
          Watch the replay
        </ButtonLink>
      )}
    </section>
  );
}

function Scores({ game, sideNames }: { readonly game: ProvedGame } & Pick<Finding, 'sideNames'>): ReactNode {
  const upTo = new Date(game.upTo).toISOString();
  return (
    <div>
      <p className="text-sm text-muted">
        A game of {game.title}
        {game.rulings > 0 && `, with ${count(game.rulings, 'ruling')}`}, as it stood on{' '}
        <LocalTime at={upTo} show="date" /> at <LocalTime at={upTo} show="time" />.
        {game.voided && ' It was ruled void.'}
      </p>
      <ol aria-label="Scores" className="divide-y">
        {game.sides.map(({ score, won }, place) => (
          <li key={place} className="flex items-center gap-2 py-2">
            <span translate="no" className="min-w-0 font-semibold">
              {listOf(sideNames[place] ?? [])}
            </span>
            {won && game.sides.length > 1 && <Badge tone="gold">Won</Badge>}
            <span className="ml-auto shrink-0 text-xl font-bold tabular-nums">{figure(score)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface PointsProps {
  readonly title: string;
  readonly icon: 'tick' | 'minus' | 'cross';
  readonly points: readonly string[];
}

function Points({ title, icon, points }: PointsProps): ReactNode {
  return (
    <div>
      <h3 className="eyebrow mb-1.5 font-sans">{title}</h3>
      <ul className="grid grid-cols-1 gap-1.5">
        {points.map((point) => (
          <li key={point} className="flex gap-2">
            <Icon name={icon} className="mt-0.5 text-muted" />
            <span className="min-w-0">{point}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
