import type { ReactNode } from 'react';
import { resultsPath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { RotaShareFragment } from '../../graphql/generated/graphql';
import { TeamLink } from '../../teams/team-link';
import { Card } from '../../ui/card';
import { count, isolated } from '../../ui/wording';

/** A longer list would bury the rest of the page. */
export const MOST_SHARES = 64;

interface Props {
  readonly season: SeasonAddress;
  readonly shares: readonly RotaShareFragment[];
}

/** How many duties each team of a division has, and who has done them. */
export function DutyShares({ season, shares }: Props): ReactNode {
  return (
    <Card title="Moderator rota">
      <p className="mb-2 text-sm text-muted">
        Every fixture has a neutral Moderator. The duty goes round the teams, and a member is named when the
        round opens.{' '}
        <LazyLink href="/rules/calendar#the-moderator" className="link">
          How it is shared
        </LazyLink>
      </p>
      {shares.length > MOST_SHARES ? (
        <p className="text-sm text-muted">Each entrant’s duties are listed with their results.</p>
      ) : (
        <ul aria-label="Duties of each team" className="divide-y">
          {shares.map(({ team, duties, moderators }) => (
            <li key={team.id} className="py-2">
              <div className="flex items-center justify-between gap-3">
                <TeamLink team={team} />
                <LazyLink
                  href={`${resultsPath(season, team)}#duties`}
                  className="link py-1 text-sm whitespace-nowrap"
                >
                  {count(duties, 'duty', 'duties')}
                </LazyLink>
              </div>
              <p className="pl-9 text-sm text-muted">
                {moderators.map((share) => `${isolated(share.player.name)} (${share.duties})`).join(', ')}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
