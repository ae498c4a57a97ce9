import type { ReactNode } from 'react';
import { fixturePath, gamePath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import { HeadToHeadViewDocument, type RivalryFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { Disclosure } from '../ui/disclosure';
import { LocalTime } from '../ui/local-time';
import type { Slice } from './paging';
import { describeResults, OutcomeBadge, ResultsBar } from './results';
import { subjectOf } from './subjects';
import { ListCard, standingsIn, type ViewProps } from './view';

export async function HeadToHeadView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { headToHead } = standingsIn(await query(HeadToHeadViewDocument, { of, ...slice }));
  return <Rivalries rivalries={headToHead} slice={slice} />;
}

export function Rivalries({
  rivalries,
  slice,
}: {
  readonly rivalries: readonly RivalryFragment[];
  readonly slice: Slice;
}): ReactNode {
  return (
    <ListCard
      title="Head to head"
      note="Every opponent, the most often met first. Open one for the meetings."
      empty="Each opponent appears here after the first meeting."
      rows={rivalries}
      slice={slice}
    >
      {(rows) => (
        <div className="grid grid-cols-1 items-start gap-2 md:grid-cols-2">
          {rows.map((rivalry) => (
            <Rivalry key={rivalry.opponent.id} rivalry={rivalry} />
          ))}
        </div>
      )}
    </ListCard>
  );
}

export function Rivalry({
  rivalry: { opponent, results, encounters },
}: {
  readonly rivalry: RivalryFragment;
}): ReactNode {
  const summary = (
    <>
      {describeResults(results)}
      <ResultsBar results={results} />
    </>
  );
  return (
    <Disclosure title={`v ${opponent.name}`} summary={summary}>
      <ul className="grid gap-2 text-sm">
        {encounters.map((encounter, index) => (
          <li key={index} className="flex items-start gap-2">
            <OutcomeBadge outcome={encounter.outcome} />
            <Occasion {...encounter} />
          </li>
        ))}
      </ul>
      <p className="mt-3 text-sm text-muted">
        {results.played > encounters.length &&
          `These are the latest ${encounters.length} of ${results.played}. `}
        <LazyLink href={subjectOf(opponent.__typename, opponent).href} className="link">
          More on {opponent.name}
        </LazyLink>
      </p>
    </Disclosure>
  );
}

function Occasion({ fixture, gameId, at }: RivalryFragment['encounters'][number]): ReactNode {
  const words = (
    <>
      {fixture
        ? `${fixture.home.name} v ${fixture.away.name}, ${fixture.season.league.name}, ${fixture.season.name}`
        : 'Friendly'}
      {at && (
        <>
          , <LocalTime at={at} show="date" />
        </>
      )}
    </>
  );
  const href = gameId ? gamePath({ id: gameId }) : fixture && fixturePath(fixture.season, fixture);
  return href ? (
    <LazyLink href={href} className="link min-w-0">
      {words}
    </LazyLink>
  ) : (
    words
  );
}
