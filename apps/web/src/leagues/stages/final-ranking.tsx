import type { ReactNode } from 'react';
import type { FinalPlaceFragment } from '../../graphql/generated/graphql';
import { TeamLink } from '../../teams/team-link';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Disclosure } from '../../ui/disclosure';

const MOST_SHOWN = 20;

interface Props {
  readonly places: readonly FinalPlaceFragment[];
}

/** Where every team of a division finished, and who goes up or down. Nothing until it has ended. */
export function FinalRanking({ places }: Props): ReactNode {
  if (places.length === 0) return null;
  return (
    <Card title="Final ranking">
      <Places places={places.slice(0, MOST_SHOWN)} />
      {places.length > MOST_SHOWN && (
        <Disclosure title={`The other ${places.length - MOST_SHOWN}`}>
          <Places places={places.slice(MOST_SHOWN)} />
        </Disclosure>
      )}
    </Card>
  );
}

function Places({ places }: Props): ReactNode {
  return (
    <ol className="divide-y">
      {places.map(({ rank, team, isPromoted, isRelegated }) => (
        <li key={team.id} className="flex items-center gap-3 py-2">
          <span className="min-w-6 text-center font-semibold">{rank}</span>
          <TeamLink team={team} className="min-w-0 flex-1" />
          {isPromoted && <Badge tone="good">Promoted</Badge>}
          {isRelegated && <Badge tone="bad">Relegated</Badge>}
        </li>
      ))}
    </ol>
  );
}
