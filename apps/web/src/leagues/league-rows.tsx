import type { ReactNode } from 'react';
import { leaguePath } from '../frame/addresses';
import { RowLink, Rows } from '../frame/row-link';
import type { LeagueSummaryFragment, Visibility } from '../graphql/generated/graphql';
import { VisibilityMark } from '../privacy/visibility-mark';
import { Crest } from '../teams/crest';
import { Badge } from '../ui/badge';
import { seasonProgress } from './league-wording';

export function LeagueMarks({
  league,
}: {
  readonly league: { isSample: boolean; isHidden: boolean; visibility: Visibility };
}): ReactNode {
  return (
    <>
      {league.isSample && <Badge tone="gold">Sample, played by bots</Badge>}{' '}
      {league.isHidden && <Badge>Hidden</Badge>}
      <VisibilityMark of={league} />
    </>
  );
}

export function LeagueRows({ leagues }: { readonly leagues: readonly LeagueSummaryFragment[] }): ReactNode {
  return (
    <Rows>
      {leagues.map(({ currentSeason: season, ...league }) => (
        <RowLink
          key={league.id}
          href={leaguePath(league)}
          emblem={<Crest of={league} className="[--crest:2.25rem]" />}
          title={
            <>
              {league.name} <LeagueMarks league={league} />
            </>
          }
        >
          {season.name} · {season.champion ? `Won by ${season.champion.name}` : seasonProgress(season)}
        </RowLink>
      ))}
    </Rows>
  );
}
