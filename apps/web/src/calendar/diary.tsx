import type { ReactNode } from 'react';
import type { SeasonAddress } from '../frame/addresses';
import type { DiaryEntryFragment } from '../graphql/generated/graphql';
import { FixtureLine } from '../leagues/fixtures/fixture-list';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';

interface Props {
  readonly season: SeasonAddress;
  readonly fixtures: readonly DiaryEntryFragment[];
  /** Whether the season has several, so that a round needs its division's name. */
  readonly divisions: boolean;
}

export function DiaryEntries({ season, fixtures, divisions }: Props): ReactNode {
  return (
    <ul className="divide-y">
      {fixtures.map((fixture) => {
        const { round, date } = fixture;
        const moved = date?.startsAt && ['ORGANISER', 'CAPTAINS'].includes(date.setBy) && 'Rearranged';
        const caption = [divisions && round.stage.division.name, round.name, date?.venue, moved]
          .filter(Boolean)
          .join(' · ');
        return (
          <li key={fixture.id}>
            <FixtureLine season={season} fixture={fixture} caption={caption} />
          </li>
        );
      })}
    </ul>
  );
}

/** Fixtures under the time at which they start. That is one moment everywhere, whereas a day depends on the reader's zone. */
export function Diary({ fixtures, ...rest }: Props): ReactNode {
  const starts = [...new Set(fixtures.flatMap(({ date }) => date?.startsAt ?? []))];
  return starts.map((start) => (
    <Card key={start} title={<LocalTime at={start} show="occasion" />}>
      <DiaryEntries {...rest} fixtures={fixtures.filter(({ date }) => date?.startsAt === start)} />
    </Card>
  ));
}
