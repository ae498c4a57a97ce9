import clsx from 'clsx';
import type { ReactNode } from 'react';
import { fixturePath, gamePath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { SubjectPlaceFragment } from '../graphql/generated/graphql';
import { fixtureTitle } from '../leagues/league-wording';
import { Crest } from '../teams/crest';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { PageHeading } from '../ui/page';

interface Props {
  readonly subject: SubjectPlaceFragment;
  readonly eyebrow: ReactNode;
}

export function SubjectHeading({
  subject: { name, standing, game, part, step, fixture },
  eyebrow,
}: Props): ReactNode {
  const place = step ? `?step=${step}` : part ? `?part=${encodeURIComponent(part)}` : '';
  return (
    <Card felt className="grid grid-cols-1 gap-4">
      <PageHeading
        eyebrow={eyebrow}
        title={<span className="wrap-anywhere">{name}</span>}
        actions={
          game && <ButtonLink href={`${gamePath(game)}/replay${place}`}>See it in the replay</ButtonLink>
        }
      >
        {fixture ? (
          <>
            <LazyLink href={fixturePath(fixture.season, fixture)} className="link">
              {fixtureTitle(fixture)}
            </LazyLink>{' '}
            · {fixture.season.league.name}, {fixture.round.name}
          </>
        ) : (
          game && (
            <LazyLink href={gamePath(game)} className="link">
              A friendly
            </LazyLink>
          )
        )}
      </PageHeading>
      <div className="flex items-center gap-3 border-t pt-4 sm:gap-5">
        {fixture && <Crest of={fixture.home} className="[--crest:2.25rem] sm:[--crest:3.5rem]" />}
        <p
          className={clsx(
            'min-w-0 flex-1 font-display font-semibold text-balance wrap-anywhere sm:text-xl',
            fixture && 'text-center',
          )}
        >
          {standing}
        </p>
        {fixture && <Crest of={fixture.away} className="[--crest:2.25rem] sm:[--crest:3.5rem]" />}
      </div>
    </Card>
  );
}
