import type { ReactNode } from 'react';
import { seasonPath, type SeasonAddress } from '../frame/addresses';
import { siteOrigin } from '../frame/site-origin';
import type { SeasonFrameFragment, SeasonPartsFragment } from '../graphql/generated/graphql';
import { partQuery, type SeasonPart } from '../leagues/season-part';
import { Disclosure } from '../ui/disclosure';
import { DownloadLinks } from './download-links';
import { EmbedButton } from './embed-button';
import { Subscribe } from './subscribe';
import { filePath, PrintLink, TakeAway } from './take-away';

interface TableProps {
  readonly season: SeasonFrameFragment & SeasonPartsFragment;
  readonly part: SeasonPart;
  /** How many the first round of its bracket has, if it has one. */
  readonly meetings: number;
}

export async function TableFiles({ season, part, meetings }: TableProps): Promise<ReactNode> {
  const { league, number, divisions, stage } = season;
  if (!stage?.hasBegun) return null;
  const files = <DownloadLinks what="the table" path={filePath('season-table', season)} />;
  // A club's page should go on to the next season by itself, unless it is an old one that was chosen.
  const embedded = {
    season: number === league.currentSeason.number ? null : number,
    division: divisions.length > 1 ? part.division : null,
  };
  const isKnockout = stage.groups.length === 0;
  return (
    <TakeAway label={isKnockout ? 'How far each team has got' : 'This table'}>
      {!isKnockout && <PrintLink href={`${seasonPath(season)}/print/table${partQuery(part)}`} />}
      {files}
      <EmbedButton
        league={{ address: league.address, name: league.name }}
        origin={await siteOrigin()}
        query={partQuery({}, embedded)}
        lines={stage.groups.reduce((lines, { teamCount }) => lines + teamCount + 2, 2 * meetings)}
      />
    </TakeAway>
  );
}

interface RoundProps {
  readonly season: SeasonAddress;
  readonly division?: number;
  /** Without it, the one being played. */
  readonly round?: number;
}

function RoundPrints({ season, division, round }: RoundProps): ReactNode {
  const query = partQuery({ division }, { round: round ?? null });
  return (
    <>
      <PrintLink href={`${seasonPath(season)}/print/pairings${query}`}>Pairings</PrintLink>
      <PrintLink href={`${seasonPath(season)}/print/scoresheets${query}`}>Scoresheets</PrintLink>
    </>
  );
}

export function SeasonFiles({
  season,
  division,
}: {
  season: SeasonFrameFragment;
  division?: number;
}): ReactNode {
  const hasStarted = season.status !== 'SETTING_UP';
  return (
    <Disclosure title="Print, download or subscribe" summary="Scoresheets, spreadsheets and a calendar">
      <div className="grid max-w-xl grid-cols-1 gap-3">
        {hasStarted && (
          <>
            <TakeAway label="This round">
              <RoundPrints season={season} division={division} />
            </TakeAway>
            <TakeAway label="Fixtures">
              <PrintLink
                href={`${seasonPath(season)}/print/pairings${partQuery({ division }, { all: 1 })}`}
              />
              <DownloadLinks what="the fixtures" path={filePath('season-fixtures', season)} />
            </TakeAway>
            <TakeAway label="Results by board">
              <DownloadLinks what="the results" path={filePath('season-results', season)} />
            </TakeAway>
          </>
        )}
        <TakeAway label="Rosters">
          <DownloadLinks what="the rosters" path={filePath('season-rosters', season)} />
        </TakeAway>
        <TakeAway label="Dates">
          <Subscribe of={{ league: season.league.address }} />
        </TakeAway>
      </div>
    </Disclosure>
  );
}

interface FixtureProps extends Required<RoundProps> {
  readonly fixture: { readonly id: string; readonly number: number };
}

export function FixtureFiles({ season, division, round, fixture }: FixtureProps): ReactNode {
  const query = partQuery({ division }, { round, fixture: fixture.number });
  return (
    <TakeAway label="Scoresheets">
      <PrintLink href={`${seasonPath(season)}/print/scoresheets${query}`} />
      <DownloadLinks what="the boards’ results" path={filePath('fixture-results', fixture)} />
    </TakeAway>
  );
}
