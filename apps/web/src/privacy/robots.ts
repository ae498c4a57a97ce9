import type { Metadata } from 'next';

/** Part of the metadata of any page that shows a club, a league or something of theirs. */
export function robotsFor(visibility: string | undefined): Pick<Metadata, 'robots'> {
  return visibility === 'PUBLIC' ? {} : { robots: { index: false, follow: false } };
}
