import type { ReactNode } from 'react';
import type { SeasonAddress } from '../../frame/addresses';
import type { DecidingPlace, PlayOffFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { listOf } from '../../ui/wording';
import { FixtureList } from '../fixtures/fixture-list';

const TITLES: Record<DecidingPlace, string> = {
  TITLE: 'Play-off for the title',
  PROMOTION: 'Play-off for promotion',
  QUALIFICATION: 'Play-off to qualify',
  RELEGATION: 'Relegation play-off',
};

export function PlayOffCard({
  id,
  season,
  playOff,
}: {
  readonly id?: string;
  readonly season: SeasonAddress;
  readonly playOff: PlayOffFragment;
}): ReactNode {
  return (
    <Card id={id} title={TITLES[playOff.decides]} className="border-gold">
      <p className="text-sm text-muted">{listOf(playOff.teams.map(({ name }) => name))} finished level.</p>
      <FixtureList season={season} fixtures={playOff.fixtures} />
    </Card>
  );
}
