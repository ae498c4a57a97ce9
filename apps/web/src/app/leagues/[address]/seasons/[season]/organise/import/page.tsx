import type { ReactNode } from 'react';
import { seasonImportPath, seasonPath, signInPath } from '../../../../../../../frame/addresses';
import { SeasonImportPageDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { ExampleFiles } from '../../../../../../../imports/example-files';
import { fixtureExamples, ROSTER_EXAMPLES } from '../../../../../../../imports/examples';
import { Importer } from '../../../../../../../imports/importer';
import { SeasonFrame } from '../../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { ButtonLink } from '../../../../../../../ui/button';
import { Empty } from '../../../../../../../ui/states';

export const generateMetadata = titled('Import');

export default async function SeasonImportPage(route: SeasonRoute): Promise<ReactNode> {
  const season = seasonIn(await query(SeasonImportPageDocument, await seasonKey(route)));
  const path = seasonPath(season);
  const next =
    season.status === 'SETTING_UP' ? (
      <ButtonLink variant="primary" href={`${path}/organise`}>
        Go on setting up
      </ButtonLink>
    ) : (
      <>
        <ButtonLink variant="primary" href={`${path}/fixtures`}>
          See the fixtures
        </ButtonLink>
        <ButtonLink href={path}>See the table</ButtonLink>
      </>
    );
  return (
    <SeasonFrame season={season}>
      {season.league.viewerCanOrganise ? (
        <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-6">
          <Importer
            into="season"
            id={season.id}
            title="Import a spreadsheet"
            about="Teams and their players, a fixture list, or results: one at a time, or as the sheets of one workbook."
            next={next}
          />
          <ExampleFiles examples={[...ROSTER_EXAMPLES, ...fixtureExamples(new Date().getFullYear())]} />
        </div>
      ) : (
        <Empty
          title="This page is the organiser’s"
          action={<ButtonLink href={signInPath(seasonImportPath(season))}>Sign in</ButtonLink>}
        >
          Only the league’s organiser can import a file into it.
        </Empty>
      )}
    </SeasonFrame>
  );
}
