import type { ReactNode } from 'react';
import { fixturePath, gamePath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { SubjectPlaceFragment } from '../graphql/generated/graphql';
import { fixtureTitle } from '../leagues/league-wording';
import { ButtonLink } from '../ui/button';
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
      <p className="mt-1 wrap-anywhere text-ink">{standing}</p>
    </PageHeading>
  );
}
