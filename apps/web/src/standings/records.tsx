import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import type { RecordTableFragment } from '../graphql/generated/graphql';
import { PlayerLink } from '../players/player-link';
import { LocalTime } from '../ui/local-time';
import { TileWord } from '../ui/tile';

type Mark = RecordTableFragment['marks'][number];

function markPath({ gameId, part }: Mark): string {
  return part ? `/games/${gameId}/replay?part=${part}` : `/games/${gameId}`;
}

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly records: readonly RecordTableFragment[];
  /** They are all one player's, who need not be named. */
  readonly personal?: boolean;
}

export function Records({ title, note, records, personal = false }: Props): ReactNode {
  if (records.length === 0) return null;
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-3">
      <h2 className="text-2xl">{title}</h2>
      {note && <p className="-mt-2 text-sm text-muted">{note}</p>}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(14.5rem,100%),1fr))] gap-4">
        {records.map((record) => (
          <RecordCard key={`${record.gameTitle}/${record.title}`} record={record} personal={personal} />
        ))}
      </div>
    </section>
  );
}

function RecordCard({
  record,
  personal,
}: {
  readonly record: RecordTableFragment;
  readonly personal: boolean;
}): ReactNode {
  const [best, ...chasing] = record.marks;
  if (!best) return null;
  return (
    <article className="flex min-w-0 flex-col gap-2 rounded-2xl border bg-surface p-4 shadow-card">
      <h3 className="text-lg leading-tight">
        <span className="eyebrow block">{record.gameTitle}</span> {record.title}
      </h3>
      <LazyLink href={markPath(best)} className="group grid justify-items-start gap-2 rounded-lg">
        <span className="text-muted underline-offset-3 group-hover:underline">
          <span className="font-display text-4xl font-semibold text-gold">{best.value}</span> {best.unit}
        </span>
        {best.words && <Words text={best.words} />}
        <span className="link text-sm">{best.part ? 'See it in the replay' : 'See the game'}</span>
      </LazyLink>
      <p className="text-sm text-muted">
        {!personal && (
          <span className="block text-base font-semibold wrap-anywhere text-ink">
            <PlayerLink player={best.player} />
          </span>
        )}
        <LocalTime at={best.at} show="date" />
        {best.underHouseRules && ', under house rules'}
        {best.withTypedDice && ', with dice typed in at a table'}
      </p>
      {chasing.length > 0 && (
        <ol className="mt-auto border-t pt-2 text-sm">
          {chasing.map((mark) => (
            <li key={mark.player.id} className="flex items-center gap-2">
              <span className="w-3 text-muted tabular-nums">{mark.rank}</span>
              <PlayerLink player={mark.player} className="min-w-0 flex-1 truncate py-1 hover:underline" />
              <LazyLink
                href={markPath(mark)}
                title={mark.words ?? undefined}
                className="link min-w-6 py-1 text-right tabular-nums"
              >
                {mark.value}
                <span className="sr-only"> {mark.unit}</span>
              </LazyLink>
            </li>
          ))}
        </ol>
      )}
    </article>
  );
}

function Words({ text }: { readonly text: string }): ReactNode {
  return (
    <span
      role="img"
      aria-label={text}
      className="flex flex-wrap gap-x-2.5 gap-y-1 [--tile:1.3rem] lg:[--tile:1.15rem]"
    >
      {text.split(' ').map((word, index) => (
        <span key={index} className="flex flex-wrap gap-0.5">
          <TileWord text={word} />
        </span>
      ))}
    </span>
  );
}
