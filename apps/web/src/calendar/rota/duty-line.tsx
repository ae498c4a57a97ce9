import type { ReactNode } from 'react';
import { fixturePath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { DutyFixtureFragment } from '../../graphql/generated/graphql';
import { FIXTURE_STATUS, fixtureTitle } from '../../leagues/league-wording';
import { TimeAndPlace } from '../time-and-place';

interface Props {
  readonly season: SeasonAddress;
  readonly fixture: DutyFixtureFragment;
  /** Where the list does not say which round it is in. */
  readonly withRound?: boolean;
}

/** The fixture that a duty is at, with its date if it has one. */
export function DutyLine({ season, fixture, withRound }: Props): ReactNode {
  const { date, round, status } = fixture;
  return (
    <p className="min-w-0">
      <LazyLink href={fixturePath(season, fixture)} className="link">
        {fixtureTitle(fixture)}
      </LazyLink>
      <span className="block text-sm text-muted">
        {withRound && `${round.name} · `}
        {date?.startsAt ? <TimeAndPlace date={date} /> : date ? 'Postponed' : FIXTURE_STATUS[status]}
      </span>
    </p>
  );
}
