import type { ReactNode } from 'react';
import { seasonImportPath, type SeasonAddress } from '../frame/addresses';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';

export function ImportOffer({ season }: { readonly season: SeasonAddress }): ReactNode {
  return (
    <Card
      title="Is it in a spreadsheet?"
      action={<ButtonLink href={seasonImportPath(season)}>Import a file</ButtonLink>}
    >
      <p className="text-muted">
        Bring in teams and their players, your own fixture list, or results from elsewhere. Once the season
        has started, you can download its fixtures, fill in the scores and import that.
      </p>
    </Card>
  );
}
