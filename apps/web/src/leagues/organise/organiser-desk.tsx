import type { ReactNode } from 'react';
import { DictionaryCard } from '../../dictionary/dictionary-card';
import { Deputies } from '../../disputes/deputies';
import { CalendarSetting } from '../../calendar/setting/calendar-setting';
import { leaguePath } from '../../frame/addresses';
import type { OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { ImportOffer } from '../../imports/import-offer';
import { SeasonMishaps } from '../../mishaps/season/season-mishaps';
import { Announce } from '../../notices/announcing';
import { WhoCanSee } from '../../privacy/who-can-see';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { Disclosure } from '../../ui/disclosure';
import { SeasonTerms } from '../table/season-terms';
import { boardChoices } from './board-choices';
import { ChangeSettings } from './change-settings';
import { Entrants } from './entrants';
import { NextSteps } from './next-steps';
import { RenameLeague } from './season-actions';
import { Seeding } from './seeding';
import { StartPreview } from './start-preview';
import { Step } from './step';

/** Everything that an organiser can do to a season, at the stage that it has reached. */
export async function OrganiserDesk({
  season,
  row,
}: {
  /** The first entrant that is shown, of very many. */
  readonly row: number;
  readonly season: OrganisedSeasonFragment;
}): Promise<ReactNode> {
  const { league, status, divisions } = season;
  const settings = (
    <div className="grid grid-cols-1 gap-4">
      <SeasonTerms settings={season.settings} />
      {season.viewerCanChangeSettings && <ChangeSettings season={season} choices={await boardChoices()} />}
      {season.viewerCanEnterTeams && season.teams.length > 0 && (
        <Disclosure
          title={divisions.length > 1 ? 'Divisions and seeding' : 'Seeding'}
          summary="The best seeds are kept apart in groups and knockouts, and get a knockout’s byes."
        >
          <Seeding seasonId={season.id} divisions={divisions} />
        </Disclosure>
      )}
    </div>
  );
  const rename = (
    <Card title="The league">
      <div className="max-w-lg">
        <RenameLeague leagueId={league.id} name={league.name} />
      </div>
    </Card>
  );

  if (status === 'SETTING_UP') {
    return (
      <>
        <ImportOffer season={season} />
        <Step number={1} title={season.settings.individual ? 'Invite the players' : 'Invite the teams'}>
          <Entrants season={season} row={row} />
        </Step>
        <Step number={2} title="Check how it is played">
          {settings}
        </Step>
        <div id="calendar">
          <Step number={3} title="Set the dates">
            <CalendarSetting season={season} />
          </Step>
        </div>
        <Step number={4} title="Start the season">
          <StartPreview season={season} />
        </Step>
        <Columns>
          <Announce seasonId={season.id} />
          <DictionaryCard ownerPath={leaguePath(league)} />
          <Deputies league={league} teams={season.teams} />
          <WhoCanSee kind="league" place={league} />
          {rename}
        </Columns>
      </>
    );
  }
  return (
    <>
      <NextSteps season={season} />
      <Columns>
        <SeasonMishaps season={season} />
        <ImportOffer season={season} />
        <Announce seasonId={season.id} />
      </Columns>
      <Card title="How it is played">{settings}</Card>
      {status !== 'ENDED' && (
        <div id="calendar">
          <Card title="The calendar">
            <CalendarSetting season={season} />
          </Card>
        </div>
      )}
      {status !== 'ENDED' && (
        <Card title={season.settings.individual ? 'Players' : 'Teams'}>
          <Entrants season={season} row={row} />
        </Card>
      )}
      <Columns>
        <DictionaryCard ownerPath={leaguePath(league)} />
        <Deputies league={league} teams={season.teams} />
        <WhoCanSee kind="league" place={league} />
        {rename}
      </Columns>
    </>
  );
}
