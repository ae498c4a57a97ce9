import type { Metadata } from 'next';
import type { Visibility } from '../graphql/generated/graphql';

/** Part of the metadata of any page that shows a club, a league or something of theirs. */
export function robotsFor(visibility: Visibility | undefined): Pick<Metadata, 'robots'> {
  return visibility === 'PUBLIC' ? {} : { robots: { index: false, follow: false } };
}
