import type { ReactNode } from 'react';
import { standingsPath } from '../frame/addresses';
import {
  StandingsGlanceDocument,
  type ResultsFragment,
  type StandingsScope,
} from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { count } from '../ui/wording';
import { HonoursBoard } from './honours-board';
import { Ladder } from './ladder-view';
import { describeResults, ResultsBar } from './results';
import { standingsIn } from './view';

/** For a club's or a team's own page, whose address is `path`: its latest honours, its results and the top of its ladder. */
export async function StandingsGlance({
  of,
  path,
}: {
  readonly of: StandingsScope;
  readonly path: string;
}): Promise<ReactNode> {
  const { honours, ladder, teams } = standingsIn(await query(StandingsGlanceDocument, { of }));
  const total = (key: keyof ResultsFragment): number =>
    teams.reduce((sum, { results }) => sum + results[key], 0);
  const results = { played: total('played'), won: total('won'), drawn: total('drawn'), lost: total('lost') };
  const link = (
    <ButtonLink href={standingsPath(path)} size="small">
      Ratings and records
    </ButtonLink>
  );
  return (
    <>
      {honours.length > 0 && <HonoursBoard honours={honours} />}
      <Card title="Standings" action={link}>
        <p className="text-muted">
          {results.played > 0
            ? `${count(results.played, 'fixture')}, play-offs apart. ${describeResults(results)}.`
            : 'No fixture has been played yet.'}
        </p>
        {results.played > 0 && <ResultsBar results={results} />}
        {ladder.length > 0 && (
          <>
            <h3 className="mt-4 mb-2 text-lg">Top of the ladder</h3>
            <Ladder rungs={ladder} />
          </>
        )}
      </Card>
    </>
  );
}
